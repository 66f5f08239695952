package dev.ringside.app.values;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.ringside.engine.base.CqlException;
import dev.ringside.engine.language.Message;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** JSON in which a number keeps its digits. */
public final class JsonText {
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS, JsonReadFeature.ALLOW_TRAILING_COMMA)
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNumberLength(100_000)
                  .maxNameLength(Limits.ROW_CHARS)
                  .maxStringLength(Limits.ROW_CHARS)
                  .maxNestingDepth(Limits.NESTING)
                  .build())
          .build();

  private JsonText() {}

  public static JsonParser parser(Reader text) throws IOException {
    return FACTORY.createParser(text);
  }

  /** Throws an Invalid error unless the text is exactly one value. */
  public static Literal parse(String text) {
    try (JsonParser parser = FACTORY.createParser(text)) {
      parser.nextToken();
      Literal value = read(parser);
      if (parser.nextToken() != null) {
        throw new Malformed(parser, SpellingMessage.JSON_MORE.of());
      }
      return value;
    } catch (JacksonException e) {
      throw CqlException.invalid(explain(e));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static Message explain(JacksonException failure) {
    return SpellingMessage.NOT_JSON.of(
        failure instanceof Malformed own
            ? own.why
            : failure.getOriginalMessage().replaceAll("(?s) \\(start marker.*", ""));
  }

  /** The value that begins at the parser's current token. */
  public static Literal read(JsonParser parser) throws IOException {
    return switch (parser.currentToken()) {
      case null -> throw new Malformed(parser, SpellingMessage.JSON_MISSING.of());
      case START_OBJECT -> {
        Literal.Pairs members = new Literal.Pairs(new ArrayList<>(), new ArrayList<>());
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
          parser.nextToken();
          members.keys().add(new Literal.Scalar(key, true));
          members.values().add(read(parser));
        }
        yield members;
      }
      case START_ARRAY -> {
        List<Literal> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          items.add(read(parser));
        }
        yield new Literal.Items(items);
      }
      case VALUE_STRING -> {
        if (parser
            .getText()
            .codePoints()
            .anyMatch(c -> Character.getType(c) == Character.SURROGATE)) {
          throw new Malformed(parser, SpellingMessage.JSON_SURROGATE.of());
        }
        yield new Literal.Scalar(parser.getText(), true);
      }
      case VALUE_NULL -> new Literal.Null();
      default -> new Literal.Constant(parser.getText());
    };
  }

  /** What Jackson would accept, and Ringside does not. */
  private static final class Malformed extends JsonParseException {
    private final transient Message why;

    Malformed(JsonParser parser, Message why) {
      super(parser, why.english());
      this.why = why;
    }
  }
}
