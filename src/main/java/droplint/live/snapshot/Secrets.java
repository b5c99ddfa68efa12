package droplint.live.snapshot;

import static java.nio.charset.StandardCharsets.UTF_8;

import droplint.syntax.Node;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The values that one server is given and that must not be shown or stored, even if it echoes them.
 * A mask is as long as what it hides, so that descriptions keep their length.
 */
final class Secrets {
  private static final String SECRET_WORD =
      "(?i)(token|secret|pass(word|wd|phrase)?|key|credential|cookie|signature|auth(orization)?"
          + "|(?<=[_-])pwd?|(?<![a-z])(pat|pin|jwt|dsn|salt))s?";
  private static final Pattern SECRET_NAME = Pattern.compile(SECRET_WORD + "$");
  private static final Pattern HINTING_NAME = Pattern.compile(SECRET_WORD + "(?![a-z])");
  private static final Pattern PLAIN_WORD = Pattern.compile("[A-Za-z]{1,15}");
  private static final Pattern WORD_OR_NUMBER = Pattern.compile("[A-Za-z]++|[0-9.]++");
  private static final Pattern RANDOM_TEXT =
      Pattern.compile("(?i)[a-z0-9]{20,}+|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}");
  private static final Pattern NAMED_VALUE = Pattern.compile("(?s)([\\w.-]++)(?:=|: ?+)(.*)");
  private static final Pattern DEFAULT = Pattern.compile("\\$\\{(\\w++):-([^}$]*+)");
  private static final Pattern CREDENTIALS = Pattern.compile("://([^/@\\s]{1,1000}+)@");
  private static final Pattern QUERY_VALUE = Pattern.compile("[?&]([^=&#?\\s]*+)=?+([^&#\\s]*+)");
  private static final int SHORTEST = 4;
  private static final int SHORTEST_UNNAMED = 8;

  private final Set<String> likely = new HashSet<>();
  private final Set<String> all = new HashSet<>();
  private final Set<String> doubtful = new HashSet<>();
  private final String published;

  /** Takes what the repository shares of the server's configuration, and so already discloses. */
  Secrets(String published) {
    this.published = published;
  }

  /** Notes a value of the server's own: from {@code env}, a header, a query or a variable. */
  void add(String name, String value) {
    boolean isNamed = SECRET_NAME.matcher(name).find();
    note(value, isNamed);
    // `Bearer x` may come back as `x`, and a key of many lines as one of them.
    for (String part : value.split("\\s+", -1)) {
      if (part.length() >= SHORTEST_UNNAMED || (isNamed && value.endsWith(part))) {
        note(part, isNamed);
      }
    }
    addParts(value);
  }

  /** Notes a variable that every program inherits, if it looks like a secret. */
  void addInherited(String name, String value) {
    if (HINTING_NAME.matcher(name).find()) {
      add(name, value);
    }
    addCredentials(value);
  }

  /** Notes the default in {@code ${TOKEN:-x}}, which is shown even where it is not used. */
  void addDefaults(String written) {
    for (Matcher found = DEFAULT.matcher(written); found.find(); ) {
      addInherited(found.group(1), found.group(2));
    }
  }

  /** Notes what follows an option such as {@code --token}, and the secret parts of words. */
  void addFromCommand(List<String> words) {
    String previous = "";
    for (String word : words) {
      Matcher pair = NAMED_VALUE.matcher(word);
      if (pair.matches() && HINTING_NAME.matcher(pair.group(1)).find()) {
        add(pair.group(1), pair.group(2));
      } else if (previous.matches("--?[\\w-]+")
          && HINTING_NAME.matcher(previous).find()
          && !word.startsWith("-")) {
        add(previous, word);
      }
      addParts(word);
      previous = word;
    }
  }

  /** Notes a URL's credentials and query, and whatever looks like a generated key. */
  void addParts(String text) {
    addCredentials(text);
    for (Matcher random = RANDOM_TEXT.matcher(text); random.find(); ) {
      if (!WORD_OR_NUMBER.matcher(random.group()).matches()) {
        note(random.group(), true);
      }
    }
    if (text.contains("://")) {
      for (Matcher query = QUERY_VALUE.matcher(text); query.find(); ) {
        String value = query.group(query.group().contains("=") ? 2 : 1);
        boolean isNamed = SECRET_NAME.matcher(query.group(1)).find();
        note(value, isNamed);
        note(decoded(value), isNamed);
      }
    }
  }

  /**
   * Masks text that is kept or must stay readable. A short value under a harmless name is masked
   * only as a whole word: with {@code TOOLSETS=issues}, a tool is still called {@code list_issues}.
   */
  String mask(String text) {
    char[] shown = mask(text, likely).toCharArray();
    for (String value : doubtful) {
      for (int at = text.indexOf(value); at >= 0; at = text.indexOf(value, at + 1)) {
        if (!isInWord(text, at - 1) && !isInWord(text, at + value.length())) {
          Arrays.fill(shown, at, at + value.length(), '*');
        }
      }
    }
    return new String(shown);
  }

  /** Masks every value, for text that only explains a failure. */
  String maskAll(String text) {
    return mask(text, all);
  }

  Node mask(Node node) {
    if (node instanceof Node.Mapping) {
      List<Node.Entry> entries = new ArrayList<>();
      for (Node.Entry entry : node.entries()) {
        Node value = isSchemaType(entry) ? entry.value() : mask(entry.value());
        entries.add(new Node.Entry(mask(entry.key(), likely), entry.keySpan(), value));
      }
      return new Node.Mapping(entries, node.span());
    }
    if (node instanceof Node.Sequence) {
      return new Node.Sequence(node.items().stream().map(this::mask).toList(), node.span());
    }
    String text = node instanceof Node.Numeric ? node.span().text() : node.text();
    return text == null || mask(text).equals(text) ? node : new Node.Text(mask(text), node.span());
  }

  private static String mask(String text, Set<String> values) {
    char[] shown = text.toCharArray();
    for (String value : values) {
      for (int at = text.indexOf(value); at >= 0; at = text.indexOf(value, at + value.length())) {
        Arrays.fill(shown, at, at + value.length(), '*');
      }
    }
    return new String(shown);
  }

  /** A setting that happens to be {@code object} must not make every schema invalid. */
  private static boolean isSchemaType(Node.Entry entry) {
    return entry.key().equals("type") && "object".equals(entry.value().text());
  }

  private static boolean isInWord(String text, int at) {
    return at >= 0
        && at < text.length()
        && (Character.isLetterOrDigit(text.charAt(at)) || text.charAt(at) == '_');
  }

  private void addCredentials(String text) {
    for (Matcher found = CREDENTIALS.matcher(text); found.find(); ) {
      for (String credentials : List.of(found.group(1), decoded(found.group(1)))) {
        note(credentials, true);
        note(credentials.substring(credentials.indexOf(':') + 1), true);
        note(Base64.getEncoder().encodeToString(credentials.getBytes(UTF_8)), true);
      }
    }
  }

  private void note(String value, boolean isNamed) {
    if (value.length() < SHORTEST) {
      return;
    }
    all.add(value);
    if (value.equalsIgnoreCase("true") || value.equalsIgnoreCase("false")) {
      return;
    }
    if (isNamed || (value.length() >= SHORTEST_UNNAMED && !PLAIN_WORD.matcher(value).matches())) {
      likely.add(value);
    } else if (!WORD_OR_NUMBER.matcher(value).matches() || !published.contains(value)) {
      doubtful.add(value);
    }
  }

  private static String decoded(String text) {
    try {
      return URLDecoder.decode(text.replace("+", "%2B"), UTF_8);
    } catch (IllegalArgumentException e) {
      return text;
    }
  }
}
