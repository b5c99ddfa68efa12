package droplint.client.references;

import droplint.client.Item;
import droplint.client.Launch;
import droplint.client.settings.Settings;
import droplint.syntax.AtPath;
import droplint.syntax.MentionScanner;
import droplint.syntax.Span;
import droplint.workspace.PathText;
import droplint.workspace.Source;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;

/** The mentions in a typed prompt. They become items, and never findings: no file holds them. */
final class PromptMentions {
  private final Launch launch;
  private final Source prompt;
  private final MentionPaths paths;
  private final MentionGate gate;
  private final MentionDiagnosis diagnosis;

  PromptMentions(Launch launch, Settings settings, String text) {
    this.launch = launch;
    this.prompt = Source.of(launch.folder().resolve("(prompt)"), text);
    this.paths = new MentionPaths(launch, null);
    this.gate = new MentionGate(launch, settings);
    this.diagnosis = new MentionDiagnosis(paths, gate, prompt, null);
  }

  /** One item for each distinct mention, in the order of the text. */
  Collection<Item> items() {
    var whole = new Span(prompt, 0, prompt.text().length());
    List<Integer> signs = AtPath.signsIn(whole);
    NavigableMap<Integer, Item> items = new TreeMap<>();
    Set<Integer> candidates = new HashSet<>();
    for (AtPath candidate : MentionScanner.scan(whole, signs)) {
      int sign = candidate.span().start();
      candidates.add(sign);
      if (prompt.text().startsWith(">", prompt.startOfLine(prompt.line(sign)))) {
        items.put(sign, never(candidate, "a line that starts with `>` is not expanded"));
      } else if (gate.count(candidate)) {
        items.put(sign, itemOf(candidate));
      }
    }
    for (int sign : signs) {
      ReferenceCause nearMiss = candidates.contains(sign) ? null : diagnosis.nearMiss(sign);
      if (nearMiss != null) {
        items.put(sign, lost(nearMiss));
      }
    }
    return items.values();
  }

  private Item itemOf(AtPath mention) {
    Path file = paths.file(mention.path());
    if (file == null) {
      return itemOfNoFile(mention);
    }
    MentionGate.Outcome outcome = gate.attach(mention, file);
    ReferenceCause cause = outcome.cause();
    String text = outcome.text();
    if (text == null) {
      return cause == null ? never(mention, "the file is unreadable") : lost(cause);
    }
    Item item = Item.of(Item.Kind.MENTION, mention.span().text(), file, text);
    if (cause == null) {
      return item;
    }
    Item explained = item.withDetail(detailOf(cause));
    return cause instanceof MentionCause.OverLimit
        ? explained.reducedTo(Item.Form.CUT, cause)
        : explained;
  }

  private Item itemOfNoFile(AtPath mention) {
    Path folder = paths.lookup().folder(mention.path());
    ReferenceCause cause = diagnosis.nearMiss(mention.span().start());
    if (cause == null && folder != null) {
      cause = gate.pastCount(mention, folder);
      if (cause == null) {
        return listing(mention, folder);
      }
    }
    return cause == null ? never(mention, "no such file in the start folder") : lost(cause);
  }

  private Item listing(AtPath mention, Path folder) {
    var names = new StringJoiner("\n");
    for (Path child : launch.workspace().list(folder)) {
      names.add(PathText.name(child));
    }
    return Item.of(Item.Kind.MENTION, mention.span().text(), folder, names.toString())
        .reducedTo(Item.Form.NAME_ONLY, null)
        .withDetail("a folder gives only the names in it");
  }

  private Item never(AtPath mention, String why) {
    Path path = Objects.requireNonNullElse(paths.lookup().resolve(mention.path()), launch.folder());
    return Item.withheld(Item.Kind.MENTION, mention.span().text(), path, why);
  }

  private static Item lost(ReferenceCause cause) {
    return Item.lost(Item.Kind.MENTION, cause.span().text(), cause.target(), cause)
        .withDetail(detailOf(cause));
  }

  private static String detailOf(ReferenceCause cause) {
    if (cause instanceof MentionCause.Sized sized) {
      Attachment attachment = sized.attachment();
      return switch (attachment.fate()) {
        case TOO_MANY_BYTES -> "over the byte limit";
        case FIRST_LINES -> "over the token limit: the first " + attachment.bound() + " lines";
        case NEAR_LIMIT -> "near the token limit: some models count it as over";
        default -> "over the token limit";
      };
    }
    if (cause instanceof MentionCause.NotExpanded unexpanded) {
      return switch (unexpanded.reason()) {
        case BINARY -> "files of this type are not attached";
        case EMPTY_RANGE -> "the range selects no line";
        default -> "not read as a mention";
      };
    }
    return cause instanceof ReadDenied ? "a deny rule covers it" : "too many mentions come first";
  }
}
