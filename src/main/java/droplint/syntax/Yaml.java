package droplint.syntax;

import droplint.workspace.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;

/** A text read as one YAML 1.2 document. A blank text has neither root nor fault. */
public record Yaml(@Nullable Node root, @Nullable Fault fault) {
  /** Why a text is no YAML. */
  public record Fault(Span span, String problem) {}

  public static Yaml parse(Span span) {
    try {
      return new Yaml(new Reader(span).document(), null);
    } catch (MarkedYAMLException e) {
      int at = span.start() + span.text().offsetByCodePoints(0, e.getProblemMark().getIndex());
      return new Yaml(null, new Fault(new Span(span.source(), at, at), e.getProblem()));
    } catch (YAMLException e) {
      return new Yaml(null, new Fault(span.atStart(), String.valueOf(e.getMessage())));
    }
  }

  public static Yaml parse(Source source) {
    return parse(new Span(source, 0, source.text().length()));
  }

  private static final class Reader {
    private final Span span;
    private final String text;
    private final ParserImpl parser;
    private final Map<String, Node> anchors = new HashMap<>();

    Reader(Span span) {
      this.span = span;
      this.text = span.text();
      this.parser = new ParserImpl(new StreamReader(text), new LoaderOptions());
    }

    @Nullable Node document() {
      parser.getEvent();
      if (parser.getEvent().is(Event.ID.StreamEnd)) {
        return null;
      }
      Node root = node();
      parser.getEvent();
      parser.getEvent();
      return root;
    }

    private Node node() {
      Event first = parser.getEvent();
      if (first instanceof AliasEvent alias) {
        Node target = anchors.get(alias.getAnchor());
        if (target == null) {
          throw new YAMLException("an alias has no anchor");
        }
        return target;
      }
      Node node;
      if (first instanceof ScalarEvent scalar) {
        node = scalar(scalar);
      } else if (first.is(Event.ID.SequenceStart)) {
        List<Node> items = new ArrayList<>();
        while (!parser.checkEvent(Event.ID.SequenceEnd)) {
          items.add(node());
        }
        node = new Node.Sequence(items, between(first, parser.getEvent()));
      } else {
        List<Node.Entry> entries = new ArrayList<>();
        while (!parser.checkEvent(Event.ID.MappingEnd)) {
          Node key = node();
          entries.add(
              new Node.Entry(
                  Objects.requireNonNullElse(key.text(), key.span().text()), key.span(), node()));
        }
        node = new Node.Mapping(entries, between(first, parser.getEvent()));
      }
      anchors.put(((NodeEvent) first).getAnchor(), node);
      return node;
    }

    private Node scalar(ScalarEvent scalar) {
      Span at = between(scalar, scalar);
      String value = scalar.getValue();
      if (!scalar.isPlain()) {
        return new Node.Text(value, at);
      }
      return switch (value) {
        case "", "~", "null", "Null", "NULL" -> new Node.Null(at);
        case "true", "True", "TRUE" -> new Node.Bool(true, at);
        case "false", "False", "FALSE" -> new Node.Bool(false, at);
        default ->
            value.matches("-?[0-9]+(\\.[0-9]+)?")
                ? new Node.Numeric(Double.parseDouble(value), at)
                : new Node.Text(value, at);
      };
    }

    private Span between(Event first, Event last) {
      return span.slice(
          text.offsetByCodePoints(0, first.getStartMark().getIndex()),
          text.offsetByCodePoints(0, last.getEndMark().getIndex()));
    }
  }
}
