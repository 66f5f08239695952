package dev.ringside.app.ui.workbench.transfer;

import dev.ringside.app.transfer.FileFormat;
import dev.ringside.app.transfer.copy.CopyOptions;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** How a file is to be read: COPY's options, as the dialog offers them. */
final class FileOptionsModel {
  final StringProperty file = new SimpleStringProperty("");
  final ObjectProperty<FileFormat> format = new SimpleObjectProperty<>(FileFormat.RFC4180);

  /** Empty for a workbook's first. */
  final StringProperty sheet = new SimpleStringProperty("");

  final BooleanProperty header = new SimpleBooleanProperty(true);
  final BooleanProperty writesNulls = new SimpleBooleanProperty();
  private final Map<String, StringProperty> texts = new LinkedHashMap<>();

  FileOptionsModel() {
    Stream.of(
            "DELIMITER",
            "ENCODING",
            "NULL",
            "DATETIMEFORMAT",
            "TIMEUNIT",
            "TIMEZONE",
            "DECIMALSEP",
            "THOUSANDSSEP",
            "UNESCAPE",
            "SKIPROWS",
            "TTL")
        .forEach(name -> texts.put(name, new SimpleStringProperty("")));
    file.subscribe(name -> {
      sheet.set("");
      format.set(
          FileFormat.of(name).orElse(format.get().isCsv() ? format.get() : FileFormat.RFC4180));
    });
  }

  /** By their names in COPY, which the messages about a file use. Empty text leaves one out. */
  Map<String, StringProperty> texts() {
    return texts;
  }

  /** Tells one file, or one sheet of it, from another. */
  String source() {
    return file.get() + "\n" + sheet.get();
  }

  void onChange(Runnable listener) {
    Stream.<ObservableValue<?>>concat(
            Stream.of(file, format, sheet, header), texts.values().stream())
        .forEach(property -> property.addListener((_, _, _) -> listener.run()));
  }

  CopyOptions options() {
    Map<String, String> given =
        new HashMap<>(
            Map.of(
                "FORMAT",
                format.get().name(),
                "HEADER",
                String.valueOf(header.get()),
                "WRITENULLS",
                String.valueOf(writesNulls.get())));
    given.put("SHEET", sheet.get());
    texts.forEach((name, value) -> given.put(name, value.get()));
    given.values().removeIf(String::isEmpty);
    return new CopyOptions(given);
  }
}
