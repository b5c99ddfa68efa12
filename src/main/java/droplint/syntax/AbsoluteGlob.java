package droplint.syntax;

import java.util.ArrayList;
import java.util.List;

/**
 * The dialect of {@code claudeMdExcludes}: a case-sensitive glob over a whole absolute path, in
 * which {@code **} crosses dot folders and a leading {@code !} selects every other path.
 */
public final class AbsoluteGlob {
  private static final int MAX_SPELLINGS = 10_000;

  private final boolean negated;
  private final boolean complete;
  private final List<List<String>> spellings = new ArrayList<>();

  public AbsoluteGlob(String glob) {
    negated = glob.startsWith("!") && !glob.startsWith("!(");
    String body = negated ? glob.substring(1) : glob;
    body = body.startsWith("./") ? body.substring(2) : body;
    List<String> expanded =
        hasOnlyPlainVetoes(body)
            ? Braces.expandExactly(groupsAsBraces(rangesAsClasses(body)), MAX_SPELLINGS)
            : null;
    complete = expanded != null;
    for (String spelling : expanded == null ? List.<String>of() : expanded) {
      spellings.add(List.of(spelling.split("/", -1)));
    }
  }

  public boolean isNegated() {
    return negated;
  }

  /**
   * False for a glob with too many spellings or an intricate {@code !(…)} group; it matches nothing
   * here.
   */
  public boolean isUnderstood() {
    return complete;
  }

  /** How many spellings were worked out, be it in vain. */
  public int cost() {
    return complete ? spellings.size() : MAX_SPELLINGS;
  }

  /** Whether no spelling can get past the root of an absolute path. */
  public boolean isRelative() {
    for (List<String> names : spellings) {
      String first = names.get(0);
      boolean isDrive = first.length() == 2 && first.charAt(1) == ':';
      boolean starsFollow = names.size() > 1 && names.get(1).equals(Wildcards.ANY_FOLDERS);
      if (first.isEmpty()
          || first.equals(Wildcards.ANY_FOLDERS)
          || isDrive
          || (first.equals("*") && starsFollow)) {
        return false;
      }
    }
    return complete;
  }

  /** Takes an absolute path with {@code /} between its names. */
  public boolean matches(String path) {
    String[] names = path.split("/", -1);
    for (List<String> spelling : spellings) {
      if (Wildcards.matchNames(spelling, names, names.length, Wildcards.Dialect.EXTENDED)) {
        return !negated;
      }
    }
    return negated && complete;
  }

  /** Whether each {@code !(…)} is alone in its name, and holds no other group. */
  private static boolean hasOnlyPlainVetoes(String glob) {
    for (String name : glob.split("/", -1)) {
      int open = name.indexOf(Wildcards.VETO);
      int close = name.indexOf(')', open);
      if (open >= 0 && (close < 0 || name.lastIndexOf('(') != open + 1 || name.contains("{"))) {
        return false;
      }
    }
    return true;
  }

  /** {@code {0..2}} is the class {@code [0-2]}, however many characters its ends have. */
  private static String rangesAsClasses(String glob) {
    return glob.contains("..") ? glob.replaceAll("\\{(\\w++)\\.\\.(\\w++)}", "[$1-$2]") : glob;
  }

  /** Rewrites {@code @(a|b)} and its kin; a repeated group is taken once at most. */
  private static String groupsAsBraces(String glob) {
    var rewritten = new StringBuilder();
    int depth = 0;
    int lastClose = glob.lastIndexOf(')');
    for (int at = 0; at < glob.length(); at++) {
      char c = glob.charAt(at);
      char next = at + 1 < glob.length() ? glob.charAt(at + 1) : 0;
      if (c == '\\' && next != 0) {
        rewritten.append(c).append(glob.charAt(++at));
      } else if (at < lastClose && c == '!' && next == '(') {
        int close = glob.indexOf(')', at);
        rewritten.append(glob, at, close + 1);
        at = close;
      } else if (at < lastClose && (c == '(' || (next == '(' && "@+?*".indexOf(c) >= 0))) {
        // A group needs a comma, so one that must match starts with an empty class.
        rewritten.append(c == '?' || c == '*' ? "{," : "{[],");
        at += c == '(' ? 0 : 1;
        depth++;
      } else if (depth > 0 && c == ')') {
        rewritten.append('}');
        depth--;
      } else {
        rewritten.append(depth > 0 && c == '|' ? ',' : c);
      }
    }
    return rewritten.toString();
  }
}
