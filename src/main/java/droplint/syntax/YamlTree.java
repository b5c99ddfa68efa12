package droplint.syntax;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.ParserImpl;

/** Builds nodes from SnakeYAML's events, within limits that make the tree safe to walk. */
final class YamlTree {
  private static final int MAX_DEPTH = 200;

  /** Counted with every alias written out; a long string counts as many. */
  private static final int MAX_VALUES = 200_000;

  private static final int CHARS_PER_VALUE = 100;
  private static final String MERGE_KEY = "<<";
  private static final LoaderOptions OPTIONS = new LoaderOptions();

  /** An anchored node with what each use of it adds; the node is null until it is complete. */
  private record Anchored(@Nullable Node node, int values, int height) {}

  private final MappedText source;
  private final YamlInput input;
  private final YamlLayout layout;
  private final ParserImpl parser;
  private final Map<String, Anchored> anchors = new HashMap<>();
  private int values;
  private int deepest;
  private int endOfLastValue;

  private YamlTree(MappedText source) {
    this.source = source;
    this.input = new YamlInput(source.text());
    this.layout = new YamlLayout(source.text());
    this.parser = new ParserImpl(input, OPTIONS);
  }

  static Yaml read(MappedText source) {
    var tree = new YamlTree(source);
    try {
      return new Yaml(tree.document(), null);
    } catch (YamlRejection e) {
      return tree.failure(e.index(), String.valueOf(e.getMessage()), e.isPastLimit());
    } catch (MarkedYAMLException e) {
      // A key without its colon, or a quote without its end, is noticed only further on.
      boolean noticedLate =
          e.getContextMark() != null
              && (e.getProblem().startsWith("could not find")
                  || e.getProblem().startsWith("found unexpected"));
      Mark mark = noticedLate ? e.getContextMark() : e.getProblemMark();
      return tree.failure(mark.getIndex(), e.getProblem(), false);
    } catch (YAMLException | IllegalArgumentException e) {
      // The scanner leaves some escapes, such as one past the last code point, to the JDK.
      return tree.failure(tree.input.getIndex(), "found an invalid escape or tag", false);
    }
  }

  private Yaml failure(int index, String problem, boolean pastLimit) {
    return new Yaml(null, new Yaml.Fault(source.span(index, index), problem, pastLimit));
  }

  private @Nullable Node document() {
    int nul = source.text().indexOf('\0');
    if (nul >= 0) {
      throw YamlRejection.invalid(nul, "found a NUL character");
    }
    layout.checkLineStarts();
    parser.getEvent();
    if (parser.getEvent().is(Event.ID.StreamEnd)) {
      return null;
    }
    Node root = node(0, -1, false);
    parser.getEvent();
    Event next = parser.getEvent();
    if (!next.is(Event.ID.StreamEnd)) {
      throw YamlRejection.invalid(next.getStartMark().getIndex(), "found a second document");
    }
    return root;
  }

  /** Reads a value that lies in a block collection at column {@code indent}. */
  private Node node(int depth, int indent, boolean inFlow) {
    Event first = parser.getEvent();
    if (inFlow) {
      layout.checkFlowEntry(first, indent);
    }
    layout.checkTag(first);
    if (first instanceof AliasEvent alias) {
      return resolve(alias, depth);
    }
    String anchor = ((NodeEvent) first).getAnchor();
    if (anchor == null) {
      return content(first, depth, indent);
    }
    anchors.put(anchor, new Anchored(null, 0, 0));
    int valuesBefore = values;
    int deepestBefore = deepest;
    deepest = depth;
    Node node = content(first, depth, indent);
    anchors.put(anchor, new Anchored(node, values - valuesBefore, deepest - depth));
    deepest = Math.max(deepest, deepestBefore);
    return node;
  }

  private Node content(Event first, int depth, int indent) {
    if (first instanceof ScalarEvent scalar) {
      count(first, 1 + scalar.getValue().length() / CHARS_PER_VALUE, depth);
      layout.checkScalar(scalar, indent);
      Span span = spanTo(first, scalar);
      return Scalars.of(scalar, span);
    }
    count(first, 1, depth);
    boolean isFlow = ((CollectionStartEvent) first).isFlow();
    int inner = isFlow ? indent : layout.indentOf(first);
    return first.is(Event.ID.SequenceStart)
        ? sequence(first, depth + 1, inner, isFlow)
        : mapping(first, depth + 1, inner, isFlow);
  }

  private Node sequence(Event first, int depth, int indent, boolean isFlow) {
    List<Node> items = new ArrayList<>();
    while (!parser.checkEvent(Event.ID.SequenceEnd)) {
      if (!isFlow) {
        layout.checkBlockEntry(parser.peekEvent());
      }
      items.add(node(depth, indent, isFlow));
    }
    return new Node.Sequence(items, close(first, isFlow));
  }

  private Node mapping(Event first, int depth, int indent, boolean isFlow) {
    List<Node.Entry> entries = new ArrayList<>();
    List<Node> merged = new ArrayList<>();
    while (!parser.checkEvent(Event.ID.MappingEnd)) {
      if (!isFlow) {
        layout.checkBlockEntry(parser.peekEvent());
      }
      Node key = node(depth, isFlow ? indent : -1, isFlow);
      Node value = node(depth, indent, isFlow);
      String name = Scalars.asString(key);
      if (name.equals(MERGE_KEY) && value instanceof Node.Mapping) {
        merged.add(value);
      } else if (name.equals(MERGE_KEY) && value instanceof Node.Sequence) {
        merged.addAll(value.items());
      } else {
        entries.add(new Node.Entry(name, key.span(), value));
      }
    }
    if (!merged.isEmpty()) {
      merge(merged, entries);
    }
    return new Node.Mapping(entries, close(first, isFlow));
  }

  private static void merge(List<Node> mappings, List<Node.Entry> entries) {
    Set<String> present = new HashSet<>();
    for (Node.Entry entry : entries) {
      present.add(entry.key());
    }
    for (Node mapping : mappings) {
      for (Node.Entry entry : mapping.effectiveEntries()) {
        if (present.add(entry.key())) {
          entries.add(entry);
        }
      }
    }
  }

  private Node resolve(AliasEvent alias, int depth) {
    int at = alias.getStartMark().getIndex();
    Anchored target = anchors.get(alias.getAnchor());
    if (target == null) {
      throw YamlRejection.invalid(at, "found a `*` that refers to no anchor");
    }
    if (target.node() == null) {
      throw YamlRejection.pastLimit(at, "a YAML alias in it refers to itself");
    }
    count(alias, target.values(), depth + target.height());
    endOfLastValue = alias.getEndMark().getIndex();
    return target.node();
  }

  private void count(Event event, int more, int depth) {
    values += more;
    deepest = Math.max(deepest, depth);
    int at = event.getStartMark().getIndex();
    if (depth > MAX_DEPTH) {
      throw YamlRejection.pastLimit(
          at, "its YAML nests deeper than droplint's limit of " + MAX_DEPTH + " levels");
    }
    if (values > MAX_VALUES) {
      throw YamlRejection.pastLimit(
          at, "its YAML, with aliases written out, passes droplint's limit of 200,000 values");
    }
  }

  /** A block collection ends with its last value, not with the comments after it. */
  private Span close(Event first, boolean isFlow) {
    Event last = parser.getEvent();
    if (isFlow) {
      layout.checkComment(last);
      return spanTo(first, last);
    }
    int start = first.getStartMark().getIndex();
    return source.span(start, Math.max(start, endOfLastValue));
  }

  private Span spanTo(Event first, Event last) {
    int start = first.getStartMark().getIndex();
    int end = Math.max(start, last.getEndMark().getIndex());
    while (end > start && Scalars.isBlank(source.text().charAt(end - 1))) {
      end--;
    }
    endOfLastValue = end;
    return source.span(start, end);
  }
}
