package droplint.live.verify;

import droplint.client.Item;
import droplint.live.verify.Difference.Part;
import droplint.syntax.Unicode;
import droplint.workspace.PathText;
import droplint.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Holds the items that should have arrived against a real request, in both directions. */
public final class Comparison {
  private static final String NOT_SENT = "was predicted, but not sent";
  private static final String NOT_PREDICTED = "was sent, but not predicted";

  private final Workspace workspace;
  private final UnaryOperator<Path> original;
  private final Request baseline;

  /**
   * Prepares to compare requests of one client.
   *
   * @param original gives the user's file for a path that the client was shown instead
   * @param baseline what the same client sends from an empty project: its own skills and subagents
   */
  public Comparison(Workspace workspace, UnaryOperator<Path> original, Request baseline) {
    this.workspace = workspace;
    this.original = original;
    this.baseline = baseline;
  }

  public List<Difference> of(List<Item> predicted, Request request) {
    List<Difference> differences = new ArrayList<>();
    compareInstructions(only(Part.INSTRUCTIONS, predicted), request, differences);
    compareListing(Part.LISTING, predicted, request, differences);
    compareListing(Part.SUBAGENT, predicted, request, differences);
    return differences;
  }

  private void compareInstructions(List<Item> predicted, Request request, List<Difference> found) {
    List<InstructionSection> sent = InstructionSection.in(request, file -> fileOf(file) != null);
    var matched = new BitSet();
    int latest = -1;
    for (Item item : predicted) {
      int index = indexOf(item, sent, matched);
      String detail = null;
      if (index < 0) {
        detail = NOT_SENT;
      } else if (!sent.get(index).holds(item)) {
        detail = "differs: " + departure(Unicode.trim(item.text()), sent.get(index).text());
      } else if (hasFixedPlace(item) && index < latest) {
        detail = "was sent earlier in the order than predicted";
      }
      if (detail != null) {
        found.add(new Difference(Part.INSTRUCTIONS, shown(item.path()), detail));
      }
      if (index >= 0) {
        matched.set(index);
        latest = hasFixedPlace(item) ? index : latest;
      }
    }
    for (int i = matched.nextClearBit(0); i < sent.size(); i = matched.nextClearBit(i + 1)) {
      Path file = fileOf(sent.get(i).file());
      String subject = file == null ? sent.get(i).file() : shown(file);
      found.add(new Difference(Part.INSTRUCTIONS, subject, NOT_PREDICTED));
    }
  }

  /** Rules do not arrive in name order, and what they import or link to moves with them. */
  private static boolean hasFixedPlace(Item item) {
    return item.when() == Item.When.START
        && item.importer() == null
        && PathText.name(item.path()).startsWith("CLAUDE.");
  }

  /** The client heads some links with their own path and some with their target's. */
  private int indexOf(Item item, List<InstructionSection> sent, BitSet matched) {
    Path real = workspace.realPath(item.path());
    for (int i = matched.nextClearBit(0); i < sent.size(); i = matched.nextClearBit(i + 1)) {
      Path file = fileOf(sent.get(i).file());
      boolean isSame =
          file == null ? sent.get(i).holds(item) : Objects.equals(workspace.realPath(file), real);
      if (isSame) {
        return i;
      }
    }
    return -1;
  }

  private void compareListing(
      Part part, List<Item> predicted, Request request, List<Difference> found) {
    Listing listing = listing(part, request);
    List<Item> unmatched = new ArrayList<>();
    for (Item item : only(part, predicted)) {
      String entry = item.text();
      if (!(part == Part.SUBAGENT ? listing.claimBeforeTools(entry) : listing.claim(entry))) {
        unmatched.add(item);
      }
    }
    List<Listing.Entry> rest = listing.rest();
    for (Item item : unmatched) {
      Listing.Entry entry =
          rest.stream().filter(one -> one.name().equals(item.name())).findFirst().orElse(null);
      rest.remove(entry);
      found.add(
          new Difference(
              part, item.name(), entry == null ? NOT_SENT : mismatch(item, entry.line())));
    }
    List<String> builtIn =
        listing(part, baseline).rest().stream().map(Listing.Entry::name).toList();
    for (Listing.Entry entry : rest) {
      if (!builtIn.contains(entry.name())) {
        found.add(new Difference(part, entry.name(), NOT_PREDICTED));
      }
    }
  }

  private static Listing listing(Part part, Request request) {
    return part == Part.SUBAGENT ? Listing.ofSubagents(request) : Listing.ofSkills(request);
  }

  private static String mismatch(Item item, String line) {
    Item.Form sent;
    if (!line.contains(": ")) {
      sent = Item.Form.NAME_ONLY;
    } else {
      sent = line.endsWith("…") ? Item.Form.CUT : Item.Form.WHOLE;
    }
    return sent == item.form()
        ? "differs: " + departure(item.text(), line)
        : "was predicted " + phrase(item.form()) + ", but sent " + phrase(sent);
  }

  private static String phrase(Item.Form form) {
    return switch (form) {
      case WHOLE -> "whole";
      case CUT -> "cut";
      case NAME_ONLY -> "as a bare name";
    };
  }

  private static String departure(String predicted, String sent) {
    int same = Arrays.mismatch(predicted.toCharArray(), sent.toCharArray());
    return predicted.length()
        + " characters were predicted and "
        + sent.length()
        + " sent, alike for the first "
        + same;
  }

  private static List<Item> only(Part part, List<Item> items) {
    return items.stream().filter(item -> Part.of(item.kind()) == part).toList();
  }

  /** The file that a heading names, or null if there is none. */
  private @Nullable Path fileOf(String heading) {
    Path path = workspace.resolve(workspace.home(), heading);
    return path != null && workspace.isFile(original.apply(path)) ? original.apply(path) : null;
  }

  private String shown(Path path) {
    Path root = workspace.repository().root();
    return path.startsWith(root) ? PathText.relative(root, path) : path.toString();
  }
}
