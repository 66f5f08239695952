package dev.ringside.app.ui.frame.forms;

import dev.ringside.app.ui.frame.kit.DialogZoom;
import dev.ringside.app.ui.frame.kit.Dialogs;
import dev.ringside.app.ui.frame.kit.OnScreen;
import dev.ringside.app.ui.frame.kit.Parts;
import dev.ringside.app.ui.frame.kit.Texts;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Modality;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;

/** A dialog with a job's progress and outcome at its foot. Closing it cancels the job. */
public final class JobWindow {
  private final Stage stage = new Stage();
  private final HBox actions = Parts.styled(new HBox(), "group");
  private final JobModel job;
  private final Texts texts;
  private @Nullable Node focused;

  public JobWindow(Dialogs dialogs, String title, Region content, JobModel job) {
    this.job = job;
    this.texts = dialogs.texts();
    ProgressBar bar = new ProgressBar(0);
    bar.setMaxWidth(Double.MAX_VALUE);
    bar.progressProperty()
        .bind(
            job.running().flatMap(running -> running ? job.share() : new SimpleDoubleProperty(0)));
    bar.visibleProperty().bind(job.running());
    HBox.setHgrow(bar, Priority.ALWAYS);
    Button close = new Button();
    close.setId("close");
    close.setCancelButton(true);
    close.setMinWidth(Region.USE_PREF_SIZE);
    close
        .textProperty()
        .bind(job.running().map(running -> texts.get(running ? "job.stop" : "job.close")));
    close.setOnAction(_ -> {
      if (job.running().getValue()) {
        job.cancel();
      } else {
        stage.close();
      }
    });
    Label status = Form.sentence(job.status());
    status.setId("job-status");
    content.disableProperty().bind(job.running());
    ScrollPane scrolled = Parts.styled(new ScrollPane(content), "form-scroll");
    scrolled.setFitToWidth(true);
    scrolled.setFitToHeight(true);
    VBox.setVgrow(scrolled, Priority.ALWAYS);
    VBox root =
        Parts.styled(
            new VBox(
                Parts.whole(title, "strong", "form-title"),
                scrolled,
                status,
                Parts.styled(new HBox(bar, actions, close), "group")),
            "job-window");
    Scene scene = new Scene(root);
    Bindings.bindContent(scene.getStylesheets(), dialogs.owner().getScene().getStylesheets());
    returnFocusAfterJobs(scene);
    stage.initOwner(dialogs.owner());
    stage.initModality(Modality.WINDOW_MODAL);
    stage.setTitle(title);
    stage.setScene(scene);
    stage.setOnHidden(_ -> job.cancel());
  }

  /** A job leaves only Stop enabled, which would keep the focus, and close at the next Enter. */
  private void returnFocusAfterJobs(Scene scene) {
    scene
        .focusOwnerProperty()
        .subscribe(owner -> {
          if (owner != null && !job.running().getValue()) {
            focused = owner;
          }
        });
    job.running()
        .subscribe((_, running) -> {
          if (!running && focused != null) {
            focused.requestFocus();
          }
        });
  }

  /** The button is off while the job runs, or the condition does not hold. */
  public Button action(String key, ObservableValue<Boolean> possible, Runnable action) {
    Button button = new Button(texts.get(key));
    button.setId(key.replace('.', '-'));
    button.setMinWidth(Region.USE_PREF_SIZE);
    button
        .disableProperty()
        .bind(job.running().flatMap(running -> possible.map(ready -> running || !ready)));
    button.setOnAction(_ -> action.run());
    actions.getChildren().add(button);
    return button;
  }

  public Dialogs dialogs() {
    return new Dialogs(stage, texts);
  }

  /** No larger than the screen. */
  public void show(double width, double height) {
    Rectangle2D screen = Screen.getPrimary().getVisualBounds();
    stage.setWidth(Math.min(width, screen.getWidth() - 40));
    stage.setHeight(Math.min(height, screen.getHeight() - 40));
    DialogZoom.follow(stage);
    stage.show();
    OnScreen.centre(stage, stage.getOwner());
  }

  public void onClosed(Runnable action) {
    stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, _ -> action.run());
  }

  public void close() {
    stage.close();
  }
}
