package dev.ringside.app.ui.frame.model;

import dev.ringside.app.ui.frame.kit.Remark;
import dev.ringside.app.ui.frame.kit.Texts;
import java.util.concurrent.Executor;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** What all the scopes of a window share: its words, its notice, and the outcomes that it keeps. */
public final class Noticeboard {
  private final Texts texts;
  private final Executor ui;
  private final ObservableValue<Console> front;
  private final ObjectProperty<Remark> notice = new SimpleObjectProperty<>(Remark.NONE);
  private final Teaching teaching;
  private final Outcomes outcomes = new Outcomes();
  private boolean aboutStatement;

  /** The console is that of the active tab. */
  public Noticeboard(Texts texts, Executor ui, ObservableValue<Console> front) {
    this.texts = texts;
    this.ui = ui;
    this.front = front;
    teaching = new Teaching(ui);
    notice.subscribe((_, _) -> {
      aboutStatement = false;
      teaching.forget();
    });
    front.subscribe((_, _) -> {
      if (aboutStatement) {
        notice.set(Remark.NONE);
      }
    });
  }

  /** Call it before anything else listens to the cluster. */
  public void keepOutcomesOf(OpenCluster cluster) {
    cluster.consoles().onExecution(outcomes::keep);
  }

  /** Shows a statement's error or warning, until another tab comes to the front. */
  public void tellOfStatement(Remark remark) {
    notice.set(remark);
    aboutStatement = true;
  }

  public boolean isInFront(Console console) {
    return front.getValue() == console;
  }

  public Outcomes outcomes() {
    return outcomes;
  }

  Texts texts() {
    return texts;
  }

  Executor ui() {
    return ui;
  }

  ObjectProperty<Remark> notice() {
    return notice;
  }

  Teaching teaching() {
    return teaching;
  }
}
