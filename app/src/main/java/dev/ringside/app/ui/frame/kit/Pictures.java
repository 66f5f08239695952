package dev.ringside.app.ui.frame.kit;

import dev.ringside.app.userfiles.TextFiles;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.SnapshotParameters;
import javafx.scene.control.Button;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Region;
import javafx.scene.transform.Transform;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.kordamp.ikonli.feather.Feather;

/** Saves a view as a PNG, at twice its size so that it is sharp on a slide. */
public record Pictures(Dialogs dialogs, Executor disk, Consumer<String> onFailure) {
  private static final double SCALE = 2;

  public Button button(String id, Supplier<Node> view) {
    Button button = Parts.iconButton(Feather.CAMERA, dialogs.texts().get("picture.save"), id);
    button.setOnAction(_ -> {
      WritableImage image = of(view.get());
      dialogs.choosePictureToSave().ifPresent(path -> disk.execute(() -> save(image, path)));
    });
    return button;
  }

  public static WritableImage of(Node view) {
    SnapshotParameters parameters = new SnapshotParameters();
    parameters.setTransform(Transform.scale(SCALE, SCALE));
    parameters.setFill(
        ((Region) view.getScene().getRoot()).getBackground().getFills().getFirst().getFill());
    return view.snapshot(parameters, null);
  }

  public static byte[] png(Image image) {
    int width = (int) image.getWidth();
    int height = (int) image.getHeight();
    int[] pixels = new int[width * height];
    image
        .getPixelReader()
        .getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
    BufferedImage picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    picture.setRGB(0, 0, width, height, pixels, 0, width);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (var out = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(picture, "png", out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  public void save(Image image, Path path) {
    try {
      Files.write(path, png(image));
    } catch (IOException e) {
      Platform.runLater(() ->
          onFailure.accept(dialogs.texts().get("editor.cannotSave", path, TextFiles.explain(e))));
    }
  }
}
