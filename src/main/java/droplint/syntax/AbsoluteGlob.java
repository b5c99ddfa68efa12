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
        body.contains("!(") ? null : Braces.expand(groupsAsBraces(body), MAX_SPELLINGS);
    complete = expanded != null;
    for (String spelling : expanded == null ? List.<String>of() : expanded) {
      spellings.add(List.of(spelling.split("/", -1)));
    }
  }

  public boolean isNegated() {
    return negated;
  }

  /** False for a glob with too many spellings or a {@code !(…)} group; it matches nothing here. */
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
      if (Wildcards.matchNames(spelling, names, names.length, "^")) {
        return !negated;
      }
    }
    return negated && complete;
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
      } else if (at < lastClose && (c == '(' || (next == '(' && "@+?*".indexOf(c) >= 0))) {
        rewritten.append(c == '?' || c == '*' ? "{," : "{");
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
