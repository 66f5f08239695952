package dev.ringside.app.ui.workbench.editor;

import dev.ringside.app.ui.frame.commands.Command;
import dev.ringside.app.ui.frame.commands.Commands;
import dev.ringside.app.ui.frame.commands.Frame;
import dev.ringside.app.ui.frame.commands.Menus;
import dev.ringside.app.ui.frame.commands.Section;
import dev.ringside.app.ui.frame.commands.SideWindows;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.model.Background;
import dev.ringside.engine.assist.Stretch;
import dev.ringside.engine.assist.format.Formatter;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** The editor's part of the menus. */
public final class EditorCommands {
  private final Frame frame;
  private final Commands commands;
  private final EditorView editor;

  private EditorCommands(Frame frame, EditorView editor) {
    this.frame = frame;
    this.editor = editor;
    commands = frame.commands();
  }

  public static void install(
      Frame frame, EditorView editor, SideWindows windows, Supplier<List<Command>> moves) {
    EditorCommands all = new EditorCommands(frame, editor);
    Command close = all.addFile();
    List<Command> clipboard = all.addClipboard();
    all.addSearch();
    List<Command> code = all.addCode();
    List<Command> run = all.addRun();
    Command apart = all.addView(windows);
    editor.offerOnTabs(() ->
        Menus.items(
            List.of(
                List.of(apart, close), moves.get().stream().filter(Command::isEnabled).toList())));
    editor.offerOnRightClick(() ->
        List.of(editor.area().remedies(editor.area().findingsAtCaret()), run, clipboard, code));
  }

  /** Gives the command that closes a tab. */
  private Command addFile() {
    Supplier<Document> current = () -> editor.area().document();
    commands.add(Section.FILE, "menu.new", editor::addEmpty).on("Shortcut+N", "Shortcut+T");
    commands
        .add(
            Section.FILE,
            "menu.open",
            () -> frame.dialogs().chooseFilesToOpen().forEach(editor.documents()::open))
        .on("Shortcut+O");
    commands
        .add(
            Section.FILE,
            "menu.save",
            () -> editor.save(current.get(), current.get().file(), () -> {}))
        .on("Shortcut+S");
    commands
        .add(Section.FILE, "menu.saveAs", () -> editor.save(current.get(), null, () -> {}))
        .on("Shortcut+Shift+S");
    commands.add(Section.HELP, "menu.tour", editor.documents()::addTour);
    return commands
        .add(Section.FILE, "menu.close", () -> editor.close(current.get()))
        .on("Shortcut+W");
  }

  private List<Command> addClipboard() {
    edit("edit.undo", ScriptArea::undo)
        .showing("Shortcut+Z")
        .enabledIf(() -> editor.area().isUndoAvailable());
    edit("edit.redo", ScriptArea::redo)
        .showing("Shortcut+Shift+Z")
        .enabledIf(() -> editor.area().isRedoAvailable());
    commands.separate(Section.EDIT);
    return List.of(
        edit("editor.cut", ScriptArea::cut).showing("Shortcut+X"),
        edit("editor.copy", ScriptArea::copy).showing("Shortcut+C"),
        edit("editor.paste", ScriptArea::paste).showing("Shortcut+V"));
  }

  private void addSearch() {
    commands.separate(Section.EDIT);
    commands.add(Section.EDIT, "edit.find", () -> editor.find().open(false)).on("Shortcut+F");
    commands
        .add(Section.EDIT, "edit.replace", () -> editor.find().open(true))
        .on("Shortcut+R", "Ctrl+H");
    commands
        .add(Section.EDIT, "find.next", () -> editor.find().step(true))
        .on("F3", "Shortcut+G")
        .repeating();
    commands
        .add(Section.EDIT, "find.previous", () -> editor.find().step(false))
        .on("Shift+F3", "Shortcut+Shift+G")
        .repeating();
    commands.add(Section.EDIT, "edit.goToLine", this::askLine).on("Shortcut+L");
    edit("edit.bracket", ScriptArea::jumpToPartner).on("Shortcut+Shift+M");
    commands.add(Section.EDIT, "edit.nextProblem", editor::toNextProblem).on("F8");
  }

  private List<Command> addCode() {
    commands.separate(Section.EDIT);
    // Input methods often take Ctrl+Space for themselves.
    edit("edit.complete", ScriptArea::complete).on("Ctrl+Space", "Alt+Slash");
    edit("edit.fix", EditorCommands::offerFixes).on("Alt+Enter");
    edit("edit.explain", ScriptArea::explainCaret).on("Ctrl+Shift+Space");
    return List.of(
        edit(
                "edit.comment",
                area -> area.apply(Edits.toggleComment(editor.text(), area.selected())))
            .on("Shortcut+Slash", "Shortcut+Divide"),
        edit("edit.format", this::format).on("Shortcut+Shift+F"));
  }

  private List<Command> addRun() {
    Command current =
        commands.add(Section.RUN, "toolbar.run", editor::runCurrent).on("Shortcut+Enter");
    commands.add(Section.RUN, "toolbar.runAll", editor::runAll).on("Shortcut+Shift+Enter");
    commands
        .add(Section.RUN, "toolbar.stop", editor::stop)
        .on("Shortcut+Period")
        .enabledIf(editor.running()::getValue);
    BooleanProperty pastErrors = editor.pastErrors();
    commands
        .add(Section.RUN, "run.pastErrors", () -> pastErrors.set(!pastErrors.get()))
        .checkedIf(pastErrors::get);
    Command recall =
        commands
            .add(Section.RUN, "run.recall", () -> editor.page().recallAtCaret())
            .on("Shortcut+Shift+O")
            .enabledIf(() -> editor.page().markAtCaret().isPresent());
    return List.of(current, recall);
  }

  /** Gives the command that moves a tab to a window. */
  private Command addView(SideWindows windows) {
    commands
        .add(Section.VIEW, "view.nextTab", () -> editor.pages().turn(1))
        .on("Ctrl+Page Down", "Ctrl+Tab");
    commands
        .add(Section.VIEW, "view.previousTab", () -> editor.pages().turn(-1))
        .on("Ctrl+Page Up", "Ctrl+Shift+Tab");
    commands.addGroup(
        Section.VIEW,
        "view.textSize",
        () ->
            List.of(
                new Command(frame.texts().get("view.largerText"), () -> editor.resizeText(1)),
                new Command(frame.texts().get("view.smallerText"), () -> editor.resizeText(-1)),
                new Command(frame.texts().get("view.usualText"), () -> editor.resizeText(0))));
    return commands
        .add(Section.VIEW, "tab.apart", () -> moveToWindow(windows))
        .checkedIf(() -> editor.page().isApart());
  }

  private void moveToWindow(SideWindows windows) {
    TabPage page = editor.page();
    if (page.isApart()) {
      page.closeWindow();
      return;
    }
    Texts texts = frame.texts();
    editor
        .pages()
        .moveToWindow(
            page,
            windows,
            List.of(
                new Command(texts.get("toolbar.run"), editor::runCurrent),
                new Command(texts.get("toolbar.runAll"), editor::runAll),
                new Command(texts.get("toolbar.stop"), editor::stop)));
    page.focus();
  }

  private Command edit(String titleKey, Consumer<ScriptArea> action) {
    return commands.add(
        Section.EDIT,
        titleKey,
        () -> {
          editor.focusText();
          action.accept(editor.area());
        });
  }

  private void format(ScriptArea area) {
    String text = editor.text();
    long version = area.document().version();
    Stretch part =
        area.getSelection().getLength() == 0 ? new Stretch(0, text.length()) : area.selected();
    Background.latest(
            frame.scope().ui(),
            () -> Background.compute(() -> Formatter.format(text, part)),
            edits -> area.apply(area.document().version() == version ? edits : List.of()))
        .refresh();
  }

  private static void offerFixes(ScriptArea area) {
    area.checks().showAll();
    List<Command> remedies = area.remedies(area.findingsAtCaret());
    if (remedies.isEmpty()) {
      area.explainCaret();
    } else {
      area.getCaretBounds()
          .ifPresent(
              caret -> Menus.show(area, caret.getMinX(), caret.getMaxY(), List.of(remedies)));
    }
  }

  private void askLine() {
    StringProperty line = new SimpleStringProperty("");
    ScriptArea area = editor.area();
    frame
        .dialogs()
        .form(
            frame.texts().get("edit.goToLine.question", area.getParagraphs().size()),
            Parts.field("line", frame.texts().get("edit.line"), line),
            frame.texts().get("dialog.ok"),
            line.map(text -> text.strip().matches("\\d{1,9}")),
            () -> editor.goToLine(Integer.parseInt(line.get().strip())));
  }
}
