package droplint.client.instructions;

import droplint.client.Launch;
import droplint.client.PathScope;
import droplint.syntax.BlockComments;
import droplint.syntax.Braces;
import droplint.syntax.Frontmatter;
import droplint.syntax.Node;
import droplint.syntax.Rewrite;
import droplint.syntax.Span;
import droplint.syntax.Spelling;
import droplint.syntax.Unicode;
import droplint.syntax.Yaml;
import droplint.workspace.Source;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds out why a file that asks for a scope has none. */
final class ScopeCheck {
  private static final String PATHS = "paths";
  private static final String FENCE = "---";

  /** How far into a file misplaced frontmatter is looked for. */
  private static final int MAX_LINES = 200;

  private final Launch launch;
  private final Source source;
  private final Frontmatter frontmatter;
  private final boolean isOverlong;

  ScopeCheck(Launch launch, Content content) {
    this.launch = launch;
    this.source = content.source();
    this.frontmatter = content.frontmatter();
    this.isOverlong = content.hasOverlongFrontmatter(launch.data());
  }

  /** For a CLAUDE or AGENTS file. */
  @Nullable ScopeIgnored outsideRules() {
    return ofSoundPaths(ScopeIgnored.Reason.NOT_A_RULE);
  }

  /** For a rule that loads without a scope. */
  @Nullable ScopeIgnored inRule() {
    if (source.encoding().isUtf16() || !source.text().contains(FENCE)) {
      return null;
    }
    if (isOverlong) {
      return ofSoundPaths(ScopeIgnored.Reason.TOO_LONG);
    }
    int open = openingFence();
    int close = open == 0 ? 0 : closingFence(open);
    int keyLine = 0;
    for (int line = open + 1; line < close; line++) {
      if (textOf(line).matches("alwaysApply: *[\"']?true[\"']?\\s*(#.*)?")) {
        return null;
      }
      keyLine = keyLine == 0 && asksForScope(line) ? line : keyLine;
    }
    ScopeIgnored parsed = inKeys();
    return parsed != null || keyLine == 0 ? parsed : inText(open, keyLine, close);
  }

  private @Nullable ScopeIgnored ofSoundPaths(ScopeIgnored.Reason reason) {
    Node.Entry paths = frontmatter.keys().entry(PATHS);
    return paths != null && isNarrow(paths.value())
        ? new ScopeIgnored(paths.keySpan(), reason, PATHS, List.of())
        : null;
  }

  private @Nullable ScopeIgnored inKeys() {
    Node.Entry paths = frontmatter.keys().entry(PATHS);
    for (Node.Entry entry : frontmatter.keys().effectiveEntries()) {
      if (isScopeKey(entry.key()) && isNarrow(entry.value())) {
        List<Rewrite> rename = List.of(new Rewrite(entry.keySpan(), PATHS));
        return new ScopeIgnored(
            entry.keySpan(),
            ScopeIgnored.Reason.OTHER_KEY,
            entry.key(),
            paths == null ? verified(rename) : List.of());
      }
      for (Node.Entry inner : entry.value().entries()) {
        if (entry.key().equals(PATHS)) {
          return new ScopeIgnored(
              entry.keySpan(), ScopeIgnored.Reason.NOT_A_LIST, PATHS, List.of());
        }
        if (isScopeKey(inner.key()) && isNarrow(inner.value())) {
          return new ScopeIgnored(
              inner.keySpan(), ScopeIgnored.Reason.NESTED_KEY, inner.key(), List.of());
        }
      }
    }
    for (Node item : frontmatter.keys().itemsAt(PATHS)) {
      if (item instanceof Node.Mapping) {
        return new ScopeIgnored(item.span(), ScopeIgnored.Reason.NOT_A_LIST, PATHS, List.of());
      }
    }
    return null;
  }

  /** The key is written between fences, but is not among the keys that the client gets. */
  private @Nullable ScopeIgnored inText(int open, int keyLine, int close) {
    String key = keyOf(keyLine);
    Span keySpan = spanOf(keyLine).narrowTo(key);
    Span block = frontmatter.block();
    if (block == null) {
      return open == 1
          ? new ScopeIgnored(keySpan, ScopeIgnored.Reason.NOT_RECOGNISED, key, List.of())
          : new ScopeIgnored(spanOf(open), ScopeIgnored.Reason.NOT_FIRST, key, moveUp(open, close));
    }
    if (block.end() < keySpan.start()) {
      var dashes = new Span(source, block.end(), block.end() + FENCE.length());
      return new ScopeIgnored(dashes, ScopeIgnored.Reason.CLOSED_EARLY, key, List.of());
    }
    if (frontmatter.keys().entry(key) != null) {
      return null;
    }
    List<Rewrite> repair = key.equals(PATHS) ? verified(requote(keyLine, close)) : List.of();
    Span culprit = repair.isEmpty() ? faultyLine(keySpan) : repair.get(0).span();
    return new ScopeIgnored(culprit, ScopeIgnored.Reason.INVALID_YAML, key, repair);
  }

  private Span faultyLine(Span otherwise) {
    Yaml.Fault fault = frontmatter.fault();
    return fault == null || textOf(fault.span().line()).startsWith(FENCE)
        ? otherwise
        : spanOf(fault.span().line());
  }

  /** The first fence, if only blank lines, headings and comments come before it; else 0. */
  private int openingFence() {
    boolean inComment = false;
    for (int line = 1; line <= Math.min(source.lineCount(), MAX_LINES); line++) {
      String text = Unicode.trim(textOf(line));
      if (inComment || text.startsWith(BlockComments.OPEN)) {
        inComment = !text.contains("-->");
      } else if (text.startsWith(FENCE)) {
        return line;
      } else if (!text.isEmpty() && !text.startsWith("#")) {
        return 0;
      }
    }
    return 0;
  }

  /** The next fence. Without one, the frontmatter was meant to end at a blank line. */
  private int closingFence(int open) {
    int last = Math.min(source.lineCount(), open + MAX_LINES);
    int firstBlank = last + 1;
    for (int line = open + 1; line <= last; line++) {
      String text = Unicode.trim(textOf(line));
      if (text.startsWith(FENCE)) {
        return line;
      }
      if (text.startsWith("```")) {
        break;
      }
      firstBlank = text.isEmpty() ? Math.min(firstBlank, line) : firstBlank;
    }
    return firstBlank;
  }

  private boolean asksForScope(int line) {
    String key = keyOf(line);
    if (!isScopeKey(key)) {
      return false;
    }
    String value = textOf(line).substring(key.length() + 1);
    if (value.isBlank() && line < source.lineCount() && keyOf(line + 1).isEmpty()) {
      value = textOf(line + 1);
    }
    // Stars, slashes and punctuation alone select everything, or nothing.
    return !value.matches("[\\s*/\"'\\[\\],-]*+");
  }

  /** Quotes the globs after the key and in the list below it. */
  private List<Rewrite> requote(int keyLine, int close) {
    List<Rewrite> rewrites = new ArrayList<>();
    Span value = spanOf(keyLine).slice(PATHS.length() + 1, textOf(keyLine).length());
    String globs = Unicode.trim(value.text());
    if (!globs.isEmpty() && !globs.startsWith("[") && !globs.contains("#")) {
      String spelling =
          Braces.split(globs).size() > 1
              ? ScopeRewrites.quotedList(globs)
              : ScopeRewrites.quoted(globs);
      addIfChanged(value, " " + spelling, rewrites);
    }
    for (int line = keyLine + 1; line < close && keyOf(line).isEmpty(); line++) {
      String item = Unicode.trim(textOf(line));
      if (item.startsWith("- ") && !item.contains("#")) {
        String glob = Unicode.trim(item.substring(2));
        String bare = glob.endsWith(",") ? glob.substring(0, glob.length() - 1) : glob;
        if (!bare.equals(glob) || "*{!@[".indexOf(glob.charAt(0)) >= 0) {
          addIfChanged(spanOf(line).narrowTo(glob), ScopeRewrites.quoted(bare), rewrites);
        }
      }
    }
    return rewrites;
  }

  private static void addIfChanged(Span span, String text, List<Rewrite> rewrites) {
    if (!span.text().equals(text)) {
      rewrites.add(new Rewrite(span, text));
    }
  }

  private List<Rewrite> moveUp(int open, int close) {
    if (close >= source.lineCount()) {
      return List.of();
    }
    var lead = new Span(source, 0, source.startOfLine(open));
    Span afterBlock =
        new Span(source, source.startOfLine(close + 1), source.startOfLine(close + 1));
    return verified(
        lead.text().isBlank()
            ? List.of(new Rewrite(lead, ""))
            : List.of(new Rewrite(lead, ""), new Rewrite(afterBlock, lead.text())));
  }

  /** A repair counts only if it leaves a scope whose globs are all sound. */
  private List<Rewrite> verified(List<Rewrite> repair) {
    if (repair.isEmpty()) {
      return repair;
    }
    PathScope scope = ScopeRewrites.scopeAfter(launch, repair);
    for (PathScope.Glob glob : scope.globs()) {
      if (GlobForms.faultOf(launch, glob) != null || glob.written().contains("\"")) {
        return List.of();
      }
    }
    return scope.isScoped() ? repair : List.of();
  }

  private boolean isNarrow(Node value) {
    List<String> patterns = PathScope.of(launch, value).patterns();
    return !patterns.isEmpty() && Collections.disjoint(patterns, List.of("**", "**/*", "*"));
  }

  private boolean isScopeKey(String key) {
    return launch.data().names("instructions.scopeKeys").contains(Spelling.fold(key));
  }

  /** The key that a line starts with; empty if it has none. */
  private String keyOf(int line) {
    String text = textOf(line);
    String key = text.substring(0, Math.max(text.indexOf(':'), 0));
    return key.matches("[\\w-]++") ? key : "";
  }

  private String textOf(int line) {
    return spanOf(line).text();
  }

  private Span spanOf(int line) {
    return new Span(source, source.startOfLine(line), source.endOfLine(line));
  }
}
