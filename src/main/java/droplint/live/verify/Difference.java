package droplint.live.verify;

import droplint.client.Item;
import org.jspecify.annotations.Nullable;

/**
 * One way in which the real request departs from the prediction.
 *
 * @param subject a path, or the name of a skill or subagent
 * @param detail what was predicted and what was sent; it quotes no file
 */
public record Difference(Part part, String subject, String detail) {
  /** The parts of a request that are compared. */
  public enum Part {
    INSTRUCTIONS("instruction file"),
    LISTING("listing entry"),
    SUBAGENT("subagent");

    private final String noun;

    Part(String noun) {
      this.noun = noun;
    }

    public String noun() {
      return noun;
    }

    /** The part that an item of this kind goes into, or null if it is not compared. */
    public static @Nullable Part of(Item.Kind kind) {
      return switch (kind) {
        case INSTRUCTIONS -> INSTRUCTIONS;
        case SKILL, COMMAND, WORKFLOW -> LISTING;
        case SUBAGENT -> SUBAGENT;
        default -> null;
      };
    }
  }

  /** The difference as a sentence. */
  public String describe() {
    return part.noun() + " `" + subject + "` " + detail;
  }
}
