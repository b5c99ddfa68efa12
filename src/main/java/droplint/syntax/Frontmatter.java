package droplint.syntax;

import droplint.workspace.Source;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A Markdown file's leading block, read as Claude Code reads it.
 *
 * @param block the text between the fences, or null if the client sees no frontmatter
 * @param keys what the client gets from the block: an empty mapping if it gets nothing
 * @param body what follows the block, or the whole file
 * @param fault why every key is lost, if the block does not parse
 */
public record Frontmatter(@Nullable Span block, Node keys, Span body, Yaml.@Nullable Fault fault) {
  private static final Pattern BLOCK = Pattern.compile("---\\s*\\n([\\s\\S]*?)---");

  public static Frontmatter parse(Source source, boolean bomDropped) {
    Matcher match = BLOCK.matcher(source.text());
    Node none = new Node.Mapping(List.of(), new Span(source, 0, 0));
    if (source.encoding().isUtf16() || (source.hasBom() && !bomDropped) || !match.lookingAt()) {
      return new Frontmatter(null, none, new Span(source, 0, source.text().length()), null);
    }
    var block = new Span(source, match.start(1), match.end(1));
    Yaml yaml = Yaml.parse(block);
    return new Frontmatter(
        block,
        yaml.root() instanceof Node.Mapping keys ? keys : none,
        new Span(source, match.end(), source.text().length()),
        yaml.fault());
  }
}
