package droplint.client.hooks;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Parses a regular expression as JavaScript does without flags. Java's own parser would accept
 * inline flags and possessive quantifiers, and reject lone braces and unknown escapes.
 */
final class ExpressionParser {
  private static final int ASCII = 128;

  private final String source;
  private int at;
  private boolean valid = true;

  private ExpressionParser(String source) {
    this.source = source;
  }

  /** The top-level alternatives, or null for a syntax error. The caller bounds the nesting. */
  static Expression.@Nullable Choice parse(String source) {
    var parser = new ExpressionParser(source);
    Expression.Choice whole = parser.choice();
    return parser.valid && parser.at == source.length() ? whole : null;
  }

  private Expression.Choice choice() {
    List<Expression> branches = new ArrayList<>();
    List<Integer> offsets = new ArrayList<>();
    do {
      offsets.add(at);
      List<Expression> parts = new ArrayList<>();
      while (valid && at < source.length() && "|)".indexOf(source.charAt(at)) < 0) {
        parts.add(term());
      }
      branches.add(new Expression.Sequence(parts));
    } while (take("|"));
    offsets.add(at + 1);
    return new Expression.Choice(branches, offsets);
  }

  private Expression term() {
    if (take("^") || take("$") || take("\\b") || take("\\B")) {
      return new Expression.Anchor(source.charAt(at - 1));
    }
    if (take("(?<=") || take("(?<!")) {
      boolean negated = source.charAt(at - 1) == '!';
      return new Expression.Look(groupBody(), true, negated);
    }
    if (bounds() != null) {
      valid = false;
      return new Expression.Sequence(List.of());
    }
    Expression atom = atom();
    int[] bounds = bounds();
    if (bounds == null) {
      return atom;
    }
    take("?");
    valid &= bounds[0] <= bounds[1];
    return new Expression.Repeat(atom, bounds[0], bounds[1]);
  }

  private Expression atom() {
    if (take("(?=") || take("(?!")) {
      boolean negated = source.charAt(at - 1) == '!';
      return new Expression.Look(groupBody(), false, negated);
    }
    if (take("(?")) {
      return specialGroup();
    }
    if (take("(")) {
      return groupBody();
    }
    if (take("[")) {
      return characterClass();
    }
    if (take(".")) {
      return new Expression.Characters(range(' ', ASCII - 1));
    }
    boolean refersBack =
        source.startsWith("\\", at)
            && at + 1 < source.length()
            && "123456789k".indexOf(source.charAt(at + 1)) >= 0;
    BitSet characters = character();
    return refersBack ? anything() : new Expression.Characters(characters);
  }

  /** A named group, or one that captures nothing and may set flags for its own body. */
  private Expression specialGroup() {
    boolean named = take("<");
    int start = at;
    while (at < source.length()
        && (named
            ? Character.isJavaIdentifierPart(source.charAt(at))
            : "ims-".indexOf(source.charAt(at)) >= 0)) {
      at++;
    }
    boolean setsFlags = !named && at > start;
    valid &= named ? at > start && take(">") : take(":");
    Expression body = groupBody();
    return setsFlags ? anything() : body;
  }

  private Expression groupBody() {
    Expression body = choice();
    valid &= take(")");
    return body;
  }

  private Expression characterClass() {
    boolean negated = take("^");
    var accepted = new BitSet();
    while (at < source.length() && source.charAt(at) != ']') {
      BitSet low = character();
      accepted.or(low);
      if (!source.startsWith("-]", at) && at + 1 < source.length() && take("-")) {
        BitSet high = character();
        if (low.cardinality() == 1 && high.cardinality() == 1) {
          valid &= low.length() <= high.length();
          accepted.or(range(low.length() - 1, high.length() - 1));
        } else {
          accepted.or(high);
          accepted.set('-');
        }
      }
    }
    valid &= take("]");
    return new Expression.Characters(negated ? complement(accepted) : accepted);
  }

  /** One character or escape, as the set that it stands for. */
  private BitSet character() {
    char c = source.charAt(at++);
    if (c != '\\') {
      return range(c, c);
    }
    if (at == source.length()) {
      valid = false;
      return new BitSet();
    }
    char escaped = source.charAt(at++);
    int control = "tnvfr".indexOf(escaped);
    return switch (escaped) {
      case 'd', 'w', 's' -> shorthand(escaped);
      case 'D', 'W', 'S' -> complement(shorthand(Character.toLowerCase(escaped)));
      case 'x' -> hexadecimal(escaped, 2);
      case 'u' -> hexadecimal(escaped, 4);
      default -> control < 0 ? range(escaped, escaped) : range('\t' + control, '\t' + control);
    };
  }

  private BitSet hexadecimal(char letter, int digits) {
    for (int i = at; i < at + digits; i++) {
      if (i == source.length() || !HexFormat.isHexDigit(source.charAt(i))) {
        return range(letter, letter);
      }
    }
    int code = HexFormat.fromHexDigits(source, at, at + digits);
    at += digits;
    return range(code, code);
  }

  /** Takes a quantifier and gives its least and most, or null if none starts here. */
  private int @Nullable [] bounds() {
    if (take("*") || take("+") || take("?")) {
      char sign = source.charAt(at - 1);
      return new int[] {sign == '+' ? 1 : 0, sign == '?' ? 1 : Integer.MAX_VALUE};
    }
    int start = at;
    int least = take("{") ? number(-1) : -1;
    int most = least >= 0 && take(",") ? number(Integer.MAX_VALUE) : least;
    if (least >= 0 && take("}")) {
      return new int[] {least, most};
    }
    at = start;
    return null;
  }

  private int number(int absent) {
    int start = at;
    long value = 0;
    while (at < source.length() && source.charAt(at) >= '0' && source.charAt(at) <= '9') {
      value = Math.min(value * 10 + source.charAt(at++) - '0', Integer.MAX_VALUE);
    }
    return at == start ? absent : (int) value;
  }

  private boolean take(String expected) {
    boolean found = source.startsWith(expected, at);
    at += found ? expected.length() : 0;
    return found;
  }

  /** Stands for what is not worked out, so that it is never called dead. */
  private static Expression anything() {
    return new Expression.Repeat(
        new Expression.Characters(range(0, ASCII - 1)), 0, Integer.MAX_VALUE);
  }

  private static BitSet shorthand(char letter) {
    BitSet set = letter == 's' ? range('\t', '\r') : range('0', '9');
    if (letter == 's') {
      set.set(' ');
    } else if (letter == 'w') {
      set.or(range('a', 'z'));
      set.or(range('A', 'Z'));
      set.set('_');
    }
    return set;
  }

  private static BitSet complement(BitSet set) {
    BitSet rest = range(0, ASCII - 1);
    rest.andNot(set);
    return rest;
  }

  /** Names are ASCII, so all other characters share one bit. */
  private static BitSet range(int low, int high) {
    var set = new BitSet();
    if (low <= high) {
      set.set(Math.min(low, ASCII), Math.min(high, ASCII) + 1);
    }
    return set;
  }
}
