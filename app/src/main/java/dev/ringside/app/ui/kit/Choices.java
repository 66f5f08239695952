package dev.ringside.app.ui.kit;

import java.util.List;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;

/** A row of buttons of which one is always down. */
public final class Choices<T> extends HBox {
  public Choices(
      ObservableValue<List<T>> options, ObjectProperty<T> chosen, Function<T, String> name) {
    Parts.styled(this, "choices").setMinWidth(USE_PREF_SIZE);
    Runnable draw =
        () ->
            getChildren()
                .setAll(
                    options.getValue().stream()
                        .map(option -> {
                          Button button =
                              Parts.styled(
                                  new Button(name.apply(option)),
                                  option.equals(chosen.get()) ? "chosen" : "other");
                          button.setFocusTraversable(false);
                          button.setOnAction(_ -> chosen.set(option));
                          return button;
                        })
                        .toList());
    options.subscribe(_ -> draw.run());
    chosen.subscribe(_ -> draw.run());
  }
}
