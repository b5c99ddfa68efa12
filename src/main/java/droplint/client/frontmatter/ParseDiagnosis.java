package droplint.client.frontmatter;

import droplint.client.Launch;
import droplint.syntax.Frontmatter;
import droplint.syntax.Node;
import droplint.syntax.Rewrite;
import droplint.syntax.Span;
import droplint.syntax.Yaml;
import droplint.workspace.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Explains a block from which the client gets no keys, and looks for a rewrite that parses. */
final class ParseDiagnosis {
  /** Each candidate line is parsed alone, so a huge block gets no fix. */
  private static final int MAX_LINES_REWRITTEN = 500;

  private final Launch launch;
  private final Source source;
  private final KeySet file;
  private final List<Span> lines;
  private final List<String> keys;

  private ParseDiagnosis(Launch launch, Span block, KeySet file) {
    this.launch = launch;
    this.source = block.source();
    this.file = file;
    this.lines = Lines.of(block, Integer.MAX_VALUE);
    this.keys = Lines.knownKeys(lines, file.known(launch.data()));
  }

  static @Nullable Unparsable check(
      Launch launch, Frontmatter frontmatter, Span block, KeySet file) {
    var diagnosis = new ParseDiagnosis(launch, block, file);
    Yaml.Fault fault = frontmatter.fault();
    if (fault != null) {
      return diagnosis.explain(Objects.requireNonNullElse(frontmatter.firstFault(), fault), fault);
    }
    for (int index = 0; index < diagnosis.lines.size(); index++) {
      String key = Lines.keyOf(diagnosis.lines.get(index).text().replaceFirst("^- ", ""));
      if (file.known(launch.data()).contains(key)) {
        Unparsable.Reason reason =
            diagnosis.hasFaultyColon(index)
                ? Unparsable.Reason.COLON
                : Unparsable.Reason.NO_MAPPING;
        return diagnosis.fault(index, reason, "", null);
      }
    }
    return null;
  }

  private Unparsable explain(Yaml.Fault first, Yaml.Fault last) {
    int line = lineOf(last);
    if (source.text().contains("\r\n")
        && parses(Source.of(source.path(), source.text().replace("\r\n", "\n")))) {
      return fault(lineOf(first), Unparsable.Reason.CRLF, first.problem(), null);
    }
    int entry = entryOf(line);
    if (entry >= 0
        && entry != line
        && entry != entryOf(lineOf(first))
        && Lines.isIndented(text(line))
        && isBlockHeader(entry)) {
      return fault(
          lineOf(first),
          Unparsable.Reason.REPAIR_BREAKS_BLOCK,
          first.problem(),
          Lines.valueOf(lines.get(entry)));
    }
    // A line without a proper colon reads as text, and the parser stumbles only on a later one.
    int culprit = line;
    while (entry == line && culprit > 0 && hasFaultyColon(culprit - 1)) {
      culprit--;
    }
    return fault(culprit, reasonAt(culprit, last), last.problem(), null);
  }

  private Unparsable.Reason reasonAt(int line, Yaml.Fault fault) {
    int entry = entryOf(line);
    if (hasFaultyColon(line)) {
      return Unparsable.Reason.COLON;
    }
    if (entry < 0) {
      return Unparsable.Reason.OTHER;
    }
    String value = Lines.valueOf(lines.get(entry)).text();
    if (entry == line && value.endsWith(":")) {
      return isFollowedByProse(line)
          ? Unparsable.Reason.UNINDENTED
          : Unparsable.Reason.ENDS_IN_COLON;
    }
    if (entry == line) {
      return value.startsWith("\"") || value.startsWith("'")
          ? Unparsable.Reason.QUOTES
          : Unparsable.Reason.OTHER;
    }
    if (!Lines.isIndented(text(line))) {
      return Unparsable.Reason.UNINDENTED;
    }
    boolean hasColon = value.contains(": ") || fault.problem().startsWith("mapping values");
    return hasColon && !value.isEmpty()
        ? Unparsable.Reason.COLON_IN_WRAPPED_VALUE
        : Unparsable.Reason.OTHER;
  }

  private Unparsable fault(
      int line, Unparsable.Reason reason, String problem, @Nullable Span blockScalar) {
    int entry = entryOf(line);
    Span whole = lines.get(line);
    Span span =
        entry == line && reason != Unparsable.Reason.COLON
            ? Lines.valueOf(whole)
            : whole.narrowTo(whole.text().strip());
    return new Unparsable(
        span,
        reason,
        file,
        entry < 0 ? "" : Lines.keyOf(text(entry)),
        problem,
        keys,
        blockScalar,
        rewrites(),
        Lines.grantPermissions(launch.data(), keys));
  }

  /** Mends each one-line entry that is no YAML by itself; empty unless the block then parses. */
  private List<Rewrite> rewrites() {
    List<Rewrite> rewrites = new ArrayList<>();
    for (int index = 0; index < lines.size() && lines.size() <= MAX_LINES_REWRITTEN; index++) {
      Span line = lines.get(index);
      String key = Lines.keyOf(line.text());
      boolean continues = index + 1 < lines.size() && Lines.isIndented(text(index + 1));
      if (key.isEmpty() || continues || Yaml.parse(line).root() instanceof Node.Mapping) {
        continue;
      }
      Span value = Lines.valueOf(line);
      String mended = value.text();
      if (!(Yaml.parse(Source.of(source.path(), "key: " + mended)).root()
          instanceof Node.Mapping)) {
        if (launch.data().names("skills.toolKeys").contains(key)) {
          return List.of();
        }
        mended = Rewrite.quoted(withoutOuterQuotes(mended));
      }
      rewrites.add(
          hasFaultyColon(index)
              ? new Rewrite(
                  new Span(source, line.start() + key.length(), value.end()), ": " + mended)
              : new Rewrite(value, mended));
    }
    return parses(Rewrite.applied(source, rewrites)) ? rewrites : List.of();
  }

  /** Takes off the quotes of {@code 'it's'}, but not those of {@code "this" or "that"}. */
  private static String withoutOuterQuotes(String value) {
    char first = value.charAt(0);
    boolean isWrapped =
        value.length() > 1
            && (first == '"' || first == '\'')
            && value.charAt(value.length() - 1) == first;
    if (!isWrapped) {
      return value;
    }
    int second = value.indexOf(first, 1);
    boolean closesFirst =
        second < value.length() - 1
            && value.charAt(second - 1) != ' '
            && !Character.isLetterOrDigit(value.charAt(second + 1));
    return closesFirst ? value : value.substring(1, value.length() - 1);
  }

  private boolean parses(Source other) {
    return !Frontmatter.parse(other, launch.documents().dialect()).keys().entries().isEmpty();
  }

  private boolean hasFaultyColon(int line) {
    String text = text(line);
    int colon = Lines.keyOf(text).length();
    return colon > 0
        && (text.charAt(colon) != ':'
            || (colon + 1 < text.length() && !Lines.isIndented(text.substring(colon + 1))))
        && !text.startsWith("//", colon + 1);
  }

  private boolean isFollowedByProse(int line) {
    int next = line + 1;
    while (next < lines.size() && text(next).isBlank()) {
      next++;
    }
    return next < lines.size()
        && Lines.keyOf(text(next)).isEmpty()
        && !Lines.isIndented(text(next));
  }

  private boolean isBlockHeader(int line) {
    String value = Lines.valueOf(lines.get(line)).text();
    return value.startsWith(">") || value.startsWith("|");
  }

  /** The nearest line at or above this one that starts with a key, or -1. */
  private int entryOf(int line) {
    int entry = line;
    while (entry >= 0 && Lines.keyOf(text(entry)).isEmpty()) {
      entry--;
    }
    return entry;
  }

  private int lineOf(Yaml.Fault fault) {
    int line = lines.size() - 1;
    while (line > 0 && (lines.get(line).start() > fault.span().start() || text(line).isBlank())) {
      line--;
    }
    return line;
  }

  private String text(int line) {
    return lines.get(line).text();
  }
}
