package droplint.client.hooks;

import java.util.BitSet;
import java.util.List;

/**
 * A JavaScript regular expression, matched against short names. Sets of positions replace
 * backtracking, and nesting that would still take too long exhausts the {@link Run}.
 */
sealed interface Expression {
  /** The attempts of one matcher, which share one allowance of work. */
  final class Run {
    /** Positions are the bits of a long. */
    static final int MAX_NAME_LENGTH = 62;

    private static final int MAX_STEPS = 50_000;

    private String name = "";
    private int steps;

    /** Whether the expression matches anywhere in the name. */
    boolean finds(Expression expression, String candidate) {
      name = candidate;
      return advance(expression, (2L << name.length()) - 1) != 0;
    }

    boolean isExhausted() {
      return steps > MAX_STEPS;
    }

    private long advance(Expression expression, long starts) {
      return starts == 0 || ++steps > MAX_STEPS ? 0 : expression.ends(this, starts);
    }
  }

  /** Where a match can end that starts at one of these positions. */
  long ends(Run run, long starts);

  /** Whether every match holds a character that no tool name has. */
  default boolean needsForeignCharacter() {
    return false;
  }

  /** One of a set of ASCII characters. */
  record Characters(BitSet accepted) implements Expression {
    @Override
    public long ends(Run run, long starts) {
      long ends = 0;
      for (int at = 0; at < run.name.length(); at++) {
        if ((starts >> at & 1) != 0 && accepted.get(run.name.charAt(at))) {
          ends |= 2L << at;
        }
      }
      return ends;
    }

    @Override
    public boolean needsForeignCharacter() {
      for (int c = accepted.nextSetBit(0); c >= 0; c = accepted.nextSetBit(c + 1)) {
        if (!Character.isWhitespace(c) && ",\"':;=/".indexOf(c) < 0) {
          return false;
        }
      }
      return !accepted.isEmpty();
    }
  }

  /** Parts that follow each other. */
  record Sequence(List<Expression> parts) implements Expression {
    @Override
    public long ends(Run run, long starts) {
      long reached = starts;
      for (int i = 0; i < parts.size() && reached != 0; i++) {
        reached = run.advance(parts.get(i), reached);
      }
      return reached;
    }

    @Override
    public boolean needsForeignCharacter() {
      for (Expression part : parts) {
        if (part.needsForeignCharacter()) {
          return true;
        }
      }
      return false;
    }
  }

  /**
   * Alternatives.
   *
   * @param offsets where each starts in the source, and one past where the last ends
   */
  record Choice(List<Expression> branches, List<Integer> offsets) implements Expression {
    @Override
    public long ends(Run run, long starts) {
      long ends = 0;
      for (int i = 0; i < branches.size() && !run.isExhausted(); i++) {
        ends |= run.advance(branches.get(i), starts);
      }
      return ends;
    }

    @Override
    public boolean needsForeignCharacter() {
      for (Expression branch : branches) {
        if (!branch.needsForeignCharacter()) {
          return false;
        }
      }
      return true;
    }
  }

  /** A quantifier. */
  record Repeat(Expression body, int least, int most) implements Expression {
    @Override
    public long ends(Run run, long starts) {
      long reached = starts;
      for (int i = 0; i < Math.min(least, Long.SIZE); i++) {
        reached = run.advance(body, reached);
      }
      long fresh = reached;
      for (int i = least; i < most && fresh != 0; i++) {
        fresh = run.advance(body, fresh) & ~reached;
        reached |= fresh;
      }
      return reached;
    }

    @Override
    public boolean needsForeignCharacter() {
      return least > 0 && body.needsForeignCharacter();
    }
  }

  /** A lookahead or lookbehind. */
  record Look(Expression body, boolean behind, boolean negated) implements Expression {
    @Override
    public long ends(Run run, long starts) {
      long holds = behind ? run.advance(body, (2L << run.name.length()) - 1) : 0;
      for (long rest = behind ? 0 : starts; rest != 0; rest &= rest - 1) {
        long start = Long.lowestOneBit(rest);
        holds |= run.advance(body, start) != 0 ? start : 0;
      }
      return starts & (negated ? ~holds : holds);
    }
  }

  /** A position: {@code ^}, {@code $}, or the {@code b} or {@code B} of a word boundary. */
  record Anchor(char kind) implements Expression {
    @Override
    public long ends(Run run, long starts) {
      long inWord = 0;
      for (int at = 0; at < run.name.length(); at++) {
        char c = run.name.charAt(at);
        inWord |= c == '_' || Character.isLetterOrDigit(c) ? 1L << at : 0;
      }
      long boundaries = inWord ^ (inWord << 1);
      return switch (kind) {
        case '^' -> starts & 1;
        case '$' -> starts & (1L << run.name.length());
        case 'b' -> starts & boundaries;
        default -> starts & ~boundaries;
      };
    }
  }
}
