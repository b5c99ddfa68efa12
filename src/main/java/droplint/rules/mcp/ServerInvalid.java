package droplint.rules.mcp;

import droplint.client.mcp.InvalidServer;
import droplint.client.mcp.InvalidServer.Fault;
import droplint.client.mcp.InvalidServer.Reason;
import droplint.rules.Diagnostic;
import droplint.rules.Edit;
import droplint.rules.Fix;
import droplint.rules.Rule;
import droplint.rules.Wording;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A server's entry that the client skips. */
final class ServerInvalid extends Rule<InvalidServer> {
  private static final int MAX_RELATED = 5;

  ServerInvalid() {
    super("mcp-server-invalid", InvalidServer.class);
  }

  @Override
  protected Diagnostic describe(InvalidServer cause, Wording words) {
    List<Fault> faults = cause.faults();
    Fault first = faults.get(0);
    String server = "MCP server " + Wording.quote(cause.server());
    Diagnostic said =
        first.reason() == Reason.UNMEASURED_TYPE
            ? Diagnostic.note(
                "Claude Code skips " + server + " unless this release added its type: " + of(first))
            : Diagnostic.error("Claude Code skips " + server + " because " + of(first));
    for (Fault other : faults.subList(1, Math.min(faults.size(), MAX_RELATED + 1))) {
      said = said.withRelated(other.span(), "also, " + of(other));
    }
    return said.withHelp(helpFor(first)).withFix(quoting(faults));
  }

  private static String of(Fault fault) {
    String field = fault.field().isEmpty() ? "its entry" : Wording.quote(fault.field());
    return switch (fault.reason()) {
      case RESERVED_NAME -> "that name is reserved";
      case URL_WITHOUT_TYPE -> "it has a `url` but no `type`";
      case UNKNOWN_TYPE, UNMEASURED_TYPE ->
          "the type " + Wording.quote(fault.found()) + " is none of " + fault.wanted();
      case FIELD_MISSING -> "it has no " + field;
      case WRONG_VALUE, UNQUOTED -> field + " is " + fault.found() + ", not " + fault.wanted();
    };
  }

  private static String helpFor(Fault fault) {
    return switch (fault.reason()) {
      case RESERVED_NAME -> "give the server another name";
      case URL_WITHOUT_TYPE -> "add `\"type\": \"http\"`, or `\"sse\"` for an older server";
      case UNKNOWN_TYPE, UNMEASURED_TYPE -> "write `stdio` for a command, or `http` for a URL";
      case FIELD_MISSING -> "give it a `command`, or a remote `type` and a `url`";
      case WRONG_VALUE -> "write " + fault.wanted() + " there";
      case UNQUOTED -> "put the value in double quotes";
    };
  }

  /** Offered only if quotes are all that the entry lacks. */
  private static @Nullable Fix quoting(List<Fault> faults) {
    List<Edit> edits = new ArrayList<>();
    for (Fault fault : faults) {
      if (fault.reason() != Reason.UNQUOTED) {
        return null;
      }
      edits.add(new Edit.Replace(fault.span().atStart(), "\""));
      edits.add(new Edit.Replace(fault.span().atEnd(), "\""));
    }
    return new Fix("put the values in quotes", true, edits);
  }
}
