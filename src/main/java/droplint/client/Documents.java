package droplint.client;

import droplint.syntax.Frontmatter;
import droplint.syntax.Json;
import droplint.syntax.JsonFault;
import droplint.syntax.Markdown;
import droplint.workspace.Source;
import droplint.workspace.Workspace;
import java.lang.ref.SoftReference;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Parses each file once in a run, and tells the workspace of any that is past a parser's limit. */
public final class Documents {
  private final Workspace workspace;
  private final ClientData data;

  /** A tree can take thirty times the size of its text, so it gives way when memory is short. */
  private final Map<Source, SoftReference<Json>> json = new ConcurrentHashMap<>();

  private final Map<Source, SoftReference<Markdown>> bodies = new ConcurrentHashMap<>();

  private final Map<Source, Frontmatter> frontmatter = new ConcurrentHashMap<>();

  public Documents(Workspace workspace, ClientData data) {
    this.workspace = workspace;
    this.data = data;
  }

  public Json json(Source source) {
    SoftReference<Json> known = json.get(source);
    Json parsed = known == null ? null : known.get();
    if (parsed == null) {
      parsed = Json.parse(source);
      json.put(source, new SoftReference<>(parsed));
      JsonFault fault = parsed.fault();
      if (fault != null && fault.kind() == JsonFault.Kind.PAST_LIMITS) {
        workspace.giveUp(source.path(), fault.kind().clause());
      }
    }
    return parsed;
  }

  /** The frontmatter as the chosen release reads it. */
  public Frontmatter frontmatter(Source source) {
    Frontmatter parsed = frontmatter.get(source);
    if (parsed == null) {
      parsed = Frontmatter.parse(source, dialect());
      frontmatter.put(source, parsed);
      String limit = parsed.limitPassed();
      if (limit != null) {
        workspace.giveUp(source.path(), limit);
      }
    }
    return parsed;
  }

  /** What follows the frontmatter, or null if that is past the parser's limits. */
  public @Nullable Markdown body(Source source) {
    SoftReference<Markdown> known = bodies.get(source);
    Markdown parsed = known == null ? null : known.get();
    if (parsed == null) {
      parsed = Markdown.parse(frontmatter(source).body());
      bodies.put(source, new SoftReference<>(parsed));
    }
    if (parsed == null) {
      workspace.giveUp(source.path(), Markdown.PAST_LIMITS);
    }
    return parsed;
  }

  /** How the chosen release reads frontmatter. */
  public Frontmatter.Dialect dialect() {
    return new Frontmatter.Dialect(
        data.has("frontmatter.bomDropped"),
        data.has("frontmatter.crlfRepaired"),
        data.has("frontmatter.commentedQuoteKept"));
  }
}
