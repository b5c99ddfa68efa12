package droplint.syntax;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import droplint.workspace.Source;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A text read as strict JSON. A blank text has neither root nor fault. Encoding and byte order mark
 * are for the caller to judge, since Claude Code treats them differently from file to file.
 */
public record Json(@Nullable Node root, @Nullable JsonFault fault) {
  private static final int MAX_DEPTH = 500;
  private static final int MAX_TOKENS = 1_000_000;

  static final JsonFactory FACTORY =
      JsonFactory.builder()
          .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNestingDepth(MAX_DEPTH)
                  .maxTokenCount(MAX_TOKENS)
                  .maxNameLength(Integer.MAX_VALUE)
                  .maxNumberLength(Integer.MAX_VALUE)
                  .maxStringLength(Integer.MAX_VALUE)
                  .build())
          .build();

  public static Json parse(Source source) {
    try (JsonParser parser = FACTORY.createParser(source.text().toCharArray())) {
      if (parser.nextToken() == null) {
        return new Json(null, null);
      }
      Node root = read(parser, source);
      int rest = JsonDiagnosis.skipSpace(source.text(), root.span().end());
      return rest < source.text().length()
          ? new Json(null, JsonDiagnosis.afterValue(source, rest))
          : new Json(root, null);
    } catch (StreamConstraintsException e) {
      return new Json(
          null, new JsonFault(JsonFault.Kind.PAST_LIMITS, new Span(source, 0, 0), List.of()));
    } catch (JsonEOFException e) {
      return new Json(null, JsonDiagnosis.at(source, source.text().length(), ""));
    } catch (JsonProcessingException e) {
      return new Json(
          null,
          JsonDiagnosis.at(source, (int) e.getLocation().getCharOffset(), e.getOriginalMessage()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Parses text that comes from no file, such as a protocol message; null unless it is JSON. */
  public static @Nullable Node parse(String text) {
    return parse(Source.of(Path.of(""), text)).root();
  }

  private static Node read(JsonParser parser, Source source) throws IOException {
    int start = (int) parser.currentTokenLocation().getCharOffset();
    JsonToken token = parser.currentToken();
    if (token == JsonToken.START_OBJECT) {
      List<Node.Entry> entries = new ArrayList<>();
      while (parser.nextToken() != JsonToken.END_OBJECT) {
        String key = parser.currentName();
        Span keySpan = stringAt(source, (int) parser.currentTokenLocation().getCharOffset());
        parser.nextToken();
        entries.add(new Node.Entry(key, keySpan, read(parser, source)));
      }
      return new Node.Mapping(entries, upToHere(parser, source, start));
    }
    if (token == JsonToken.START_ARRAY) {
      List<Node> items = new ArrayList<>();
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        items.add(read(parser, source));
      }
      return new Node.Sequence(items, upToHere(parser, source, start));
    }
    String text = parser.getText();
    if (token == JsonToken.VALUE_STRING) {
      return new Node.Text(text, upToHere(parser, source, start));
    }
    Span span = new Span(source, start, start + text.length());
    if (token.isNumeric()) {
      return new Node.Numeric(Double.parseDouble(text), span);
    }
    return token.isBoolean()
        ? new Node.Bool(token == JsonToken.VALUE_TRUE, span)
        : new Node.Null(span);
  }

  private static Span upToHere(JsonParser parser, Source source, int start) {
    return new Span(source, start, (int) parser.currentLocation().getCharOffset());
  }

  private static Span stringAt(Source source, int quote) {
    return new Span(source, quote, endOfString(source.text(), quote));
  }

  /**
   * The offset after the string that opens at {@code quote}, or the text's end if it stays open.
   */
  static int endOfString(String text, int quote) {
    int at = quote + 1;
    while (at < text.length() && text.charAt(at) != text.charAt(quote)) {
      at += text.charAt(at) == '\\' ? 2 : 1;
    }
    return Math.min(at + 1, text.length());
  }

  /** The file offset of the character at {@code index} of a JSON string's value. */
  public static int offsetOf(Node.Text string, int index) {
    String text = string.span().source().text();
    int at = string.span().start() + 1;
    for (int seen = 0; seen < index && at < string.span().end() - 1; seen++) {
      at += text.charAt(at) != '\\' ? 1 : text.charAt(at + 1) == 'u' ? 6 : 2;
    }
    return at;
  }
}
