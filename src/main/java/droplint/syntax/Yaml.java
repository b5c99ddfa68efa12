package droplint.syntax;

import droplint.workspace.Source;
import org.jspecify.annotations.Nullable;

/**
 * A text read as one YAML 1.2 document, the way Claude Code's parser reads it. A blank text has
 * neither root nor fault.
 */
public record Yaml(@Nullable Node root, @Nullable Fault fault) {
  /**
   * Why a text is no YAML.
   *
   * @param pastLimit whether the text may be valid, but is too deep or too large for droplint
   */
  public record Fault(Span span, String problem, boolean pastLimit) {}

  public static Yaml parse(Span span) {
    return YamlTree.read(MappedText.of(span));
  }

  public static Yaml parse(Source source) {
    return parse(new Span(source, 0, source.text().length()));
  }
}
