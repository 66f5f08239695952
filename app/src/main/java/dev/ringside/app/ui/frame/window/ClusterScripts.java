package dev.ringside.app.ui.frame.window;

import dev.ringside.app.ui.frame.commands.Scripts;
import dev.ringside.app.ui.frame.model.OpenCluster;
import dev.ringside.app.ui.frame.model.ViewScope;
import dev.ringside.app.ui.workbench.editor.EditorView;
import dev.ringside.engine.assist.TextEdit;
import java.util.List;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;

/**
 * The editor, as the features of one cluster use it. What they write or run goes to a tab of that
 * cluster, whichever tab was active.
 */
record ClusterScripts(EditorView editor, ViewScope window, OpenCluster cluster) implements Scripts {
  private Scripts own() {
    if (window.cluster() != cluster) {
      editor.documents().turnTo(cluster);
    }
    return editor;
  }

  @Override
  public void open(String title, String text) {
    own().open(title, text);
  }

  @Override
  public void quote(String title, String text) {
    own().quote(title, text);
  }

  @Override
  public String text() {
    return own().text();
  }

  @Override
  public void apply(List<TextEdit> edits) {
    own().apply(edits);
  }

  @Override
  public void insert(String statement) {
    own().insert(statement);
  }

  @Override
  public void runCurrent() {
    own().runCurrent();
  }

  @Override
  public void runAll(boolean pastErrors) {
    own().runAll(pastErrors);
  }

  @Override
  public ObservableValue<Boolean> running() {
    return window
        .session()
        .flatMap(console ->
            console.cluster() == cluster ? editor.running() : new SimpleBooleanProperty());
  }

  @Override
  public void setChecking(boolean on) {
    editor.setChecking(on);
  }

  @Override
  public void focusText() {
    own().focusText();
  }
}
