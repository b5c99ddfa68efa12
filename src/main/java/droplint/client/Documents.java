package droplint.client;

import droplint.syntax.Frontmatter;
import droplint.syntax.Json;
import droplint.syntax.JsonFault;
import droplint.workspace.Source;
import droplint.workspace.Workspace;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Parses each file once in a run, and tells the workspace of any that is past a parser's limit. */
public final class Documents {
  private final Workspace workspace;
  private final ClientData data;
  private final Map<Source, Json> json = new ConcurrentHashMap<>();
  private final Map<Source, Frontmatter> frontmatter = new ConcurrentHashMap<>();

  public Documents(Workspace workspace, ClientData data) {
    this.workspace = workspace;
    this.data = data;
  }

  public Json json(Source source) {
    Json parsed = json.get(source);
    if (parsed == null) {
      parsed = Json.parse(source);
      json.put(source, parsed);
      JsonFault fault = parsed.fault();
      if (fault != null && fault.kind() == JsonFault.Kind.TOO_DEEP) {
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

  /** How the chosen release reads frontmatter. */
  public Frontmatter.Dialect dialect() {
    return new Frontmatter.Dialect(
        data.has("frontmatter.bomDropped"),
        data.has("frontmatter.crlfRepaired"),
        data.has("frontmatter.commentedQuoteKept"));
  }
}
