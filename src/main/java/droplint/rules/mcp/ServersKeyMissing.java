package droplint.rules.mcp;

import droplint.client.mcp.MissingServersKey;
import droplint.rules.Diagnostic;
import droplint.rules.Edit;
import droplint.rules.Fix;
import droplint.rules.Rule;
import droplint.rules.Wording;
import droplint.syntax.Node;
import org.jspecify.annotations.Nullable;

/** A server file whose servers are not under {@code mcpServers}. */
final class ServersKeyMissing extends Rule<MissingServersKey> {
  private static final String KEY = "\"mcpServers\"";

  ServersKeyMissing() {
    super("mcp-servers-key-missing", MissingServersKey.class);
  }

  @Override
  protected Diagnostic describe(MissingServersKey cause, Wording words) {
    String found =
        switch (cause.reason()) {
          case OTHER_KEY, NESTED -> "has its servers under " + Wording.quote(cause.key());
          case LIST -> "has its servers in a list";
          case BARE_MAP -> "has its servers at the top level";
          case BARE_ENTRY -> "is one server's entry, without a name";
        };
    return Diagnostic.error(
            words.path(cause.span().path())
                + " "
                + found
                + ", but Claude Code reads only an `mcpServers` object, so none of them starts")
        .withHelp("write `{\"mcpServers\": {\"<name>\": {...}}}`")
        .withFix(cause.root().get("mcpServers") == null ? fixOf(cause) : null);
  }

  private static @Nullable Fix fixOf(MissingServersKey cause) {
    return switch (cause.reason()) {
      case OTHER_KEY -> Fix.safe("rename it to `mcpServers`", new Edit.Replace(cause.span(), KEY));
      case BARE_MAP -> wrap(cause.root());
      default -> null;
    };
  }

  /** Anything but an entry beside the servers, such as {@code $schema}, must not be wrapped. */
  private static @Nullable Fix wrap(Node root) {
    for (Node.Entry entry : root.entries()) {
      if (!(entry.value() instanceof Node.Mapping)) {
        return null;
      }
    }
    return Fix.safe(
        "wrap the servers in `mcpServers`",
        new Edit.Replace(root.span().atStart(), "{" + KEY + ": "),
        new Edit.Replace(root.span().atEnd(), "}"));
  }
}
