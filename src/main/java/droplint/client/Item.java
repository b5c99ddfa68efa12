package droplint.client;

import droplint.syntax.Tokens;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * One piece of configuration and its fate. For a skill, command or subagent, the fate is that of
 * its entry in the listing.
 *
 * @param text what reaches the model; empty for things that act without being sent
 * @param detail a short remark for the user, such as a hook's failure mode or why it is hidden
 * @param cause the fault behind a cut or a loss; null if there is none, or it was meant
 * @param importer the path of the instruction file that brings this one in
 */
public record Item(
    Kind kind,
    String name,
    Path path,
    When when,
    Form form,
    String text,
    String detail,
    @Nullable Cause cause,
    @Nullable Trigger trigger,
    @Nullable Path importer) {

  /** What an item is. */
  public enum Kind {
    INSTRUCTIONS,
    MEMORY,
    MENTION,
    SKILL,
    COMMAND,
    WORKFLOW,
    SUBAGENT,
    HOOK,
    MCP_SERVER,
    MCP_TOOL,
    SETTINGS,
    PLUGIN
  }

  /** When it reaches the model or takes effect. */
  public enum When {
    START,
    ON_DEMAND,
    NEVER
  }

  /** How much of it arrives. */
  public enum Form {
    WHOLE,
    CUT,
    NAME_ONLY
  }

  /** An item that arrives whole at start; the other methods vary that. */
  public static Item of(Kind kind, String name, Path path, String text) {
    return new Item(kind, name, path, When.START, Form.WHOLE, text, "", null, null, null);
  }

  /** An item that never arrives, because of a fault. */
  public static Item lost(Kind kind, String name, Path path, Cause cause) {
    return new Item(kind, name, path, When.NEVER, Form.WHOLE, "", "", cause, null, null);
  }

  /** An item that never arrives, as its author or user wants. */
  public static Item withheld(Kind kind, String name, Path path, String why) {
    return new Item(kind, name, path, When.NEVER, Form.WHOLE, "", why, null, null, null);
  }

  /** Loads later: by a file trigger, or without one when the model asks for it. */
  public Item onDemand(@Nullable Trigger by) {
    return new Item(kind, name, path, When.ON_DEMAND, form, text, detail, cause, by, importer);
  }

  public Item reducedTo(Form rest, @Nullable Cause by) {
    return new Item(kind, name, path, when, rest, text, detail, by, trigger, importer);
  }

  public Item withDetail(String remark) {
    return new Item(kind, name, path, when, form, text, remark, cause, trigger, importer);
  }

  public Item importedBy(Path file) {
    return new Item(kind, name, path, when, form, text, detail, cause, trigger, file);
  }

  public int tokens() {
    return Tokens.estimate(text);
  }
}
