package dev.ringside.app.ui.workbench.transfer;

import dev.ringside.app.transfer.FileFormat;
import dev.ringside.app.ui.frame.forms.Form;
import dev.ringside.app.ui.frame.forms.JobWindow;
import dev.ringside.app.ui.frame.kit.Dialogs;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Remark;
import dev.ringside.app.ui.frame.kit.Texts;
import dev.ringside.app.ui.frame.kit.Tone;
import dev.ringside.app.ui.frame.model.ViewScope;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.HBox;

/** The dialog that exports. */
final class ExportView {
  private ExportView() {}

  static void show(
      ViewScope scope,
      Dialogs dialogs,
      List<ExportModel.Source> sources,
      ExportModel.Source first) {
    Texts texts = scope.texts();
    ExportModel model = new ExportModel(scope, first);
    ObservableValue<Boolean> isScript = model.source.map(ExportModel.OfKeyspace.class::isInstance);
    Form form = new Form(texts);
    form.row("export.what", Form.choice(model.source, sources, model::nameOf));
    HBox formats =
        form.row(
            "export.format",
            Form.choice(
                model.format,
                List.of(
                    FileFormat.XLSX,
                    FileFormat.RFC4180,
                    FileFormat.SPREADSHEET,
                    FileFormat.CSV,
                    FileFormat.JSON),
                format -> texts.of("fileformat", format)));
    Parts.showWhile(formats, isScript.map(script -> !script));
    form.file("export.file", model.file, "", true);
    Parts.showWhile(form.under(form.tick("export.withRows", model.withRows)), isScript);
    form.under(
        Form.sentence(
            isScript.flatMap(script ->
                model.format.map(format ->
                    new Remark(
                        script ? texts.get("export.script") : texts.of("export.about", format),
                        Tone.PLAIN)))));
    JobWindow window = new JobWindow(dialogs, texts.get("export.title"), form, model.job);
    window.action("export.start", model.file.isNotEmpty(), model::start).setDefaultButton(true);
    window.show(660, 360);
  }
}
