import javafx.application.Application;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.stage.Stage;

/** What {@code benchmarks/start} compares the window's start with. */
public class EmptyWindow extends Application {
  @Override
  public void start(Stage stage) {
    stage.setTitle("Not Ringside");
    stage.setScene(new Scene(new Label("empty"), 1280, 720));
    stage.show();
  }
}
