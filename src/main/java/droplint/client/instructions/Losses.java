package droplint.client.instructions;

import droplint.client.Cause;
import droplint.client.Item;
import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.client.instructions.InstructionFile.Role;
import droplint.client.references.ReadDenied;
import droplint.syntax.Span;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gives each file that does not arrive its item and its one cause. */
final class Losses {
  private final Launch launch;
  private final Arrivals arrivals;
  private final AgentsLosses agents;
  private final Ledger ledger;
  private final Set<Path> reportedLinks = new HashSet<>();
  private boolean reportedHooksOff;

  Losses(Launch launch, Arrivals arrivals, AgentsLosses agents, Ledger ledger) {
    this.launch = launch;
    this.arrivals = arrivals;
    this.agents = agents;
    this.ledger = ledger;
  }

  /** Whether a finding names a variable that stops hooks as well. */
  boolean reportedHooksOff() {
    return reportedHooksOff;
  }

  void record(Skipped skipped) {
    Path path = skipped.file().path();
    String name = Items.nameOf(launch, path);
    Cause cause = causeOf(skipped);
    if (cause == null) {
      ledger.add(Item.withheld(Item.Kind.INSTRUCTIONS, name, path, excuseFor(skipped)));
      return;
    }
    ledger.add(Item.lost(Item.Kind.INSTRUCTIONS, name, path, cause));
    // One linked folder takes all its rules with it.
    if (!(cause instanceof LinkNotFollowed) || reportedLinks.add(cause.span().path())) {
      ledger.report(cause);
    }
  }

  private @Nullable Cause causeOf(Skipped skipped) {
    InstructionFile file = skipped.file();
    if (skipped instanceof Skipped.BrokenLink link) {
      return LinkCheck.causeOf(launch, link);
    }
    if (skipped instanceof Skipped.Oversized) {
      return new TooLarge(
          Span.of(file.path()),
          TooLarge.Limit.FILE,
          launch.workspace().size(file.path()),
          launch.data().number("instructions.maxBytes"),
          List.of());
    }
    // A rule that covers a nested file is there to keep the model out of its folder.
    if (skipped instanceof Skipped.Denied denied && !file.nested()) {
      return new ReadDenied(Span.of(file.path()), file.path(), denied.rule());
    }
    if (skipped instanceof Skipped.Off off && isLoss(off)) {
      reportedHooksOff |= off.by().kind() == Switch.Kind.ALL_FILES_AND_HOOKS;
      return new SwitchedOff(Span.firstLine(off.content().source()), off.by());
    }
    if (skipped instanceof Skipped.Shadowed lost
        && arrivals.isLost(lost.content(), file.folder())) {
      return agents.of(lost);
    }
    if (skipped instanceof Skipped.Unsupported lost
        && arrivals.isLost(lost.content(), file.folder())) {
      return agents.of(lost);
    }
    return null;
  }

  private boolean isLoss(Skipped.Off off) {
    InstructionFile file = off.file();
    return file.isInProject()
        && arrivals.isLost(off.content(), file.folder())
        && (file.role() != Role.AGENTS || Purpose.of(launch, file, off.content()) == Purpose.GUIDE);
  }

  private String excuseFor(Skipped skipped) {
    if (skipped instanceof Skipped.Excluded) {
      return "excluded by claudeMdExcludes";
    }
    if (skipped instanceof Skipped.Denied) {
      return "covered by a Read deny rule";
    }
    if (skipped instanceof Skipped.Off off) {
      return "switched off by " + off.by().name();
    }
    if (skipped instanceof Skipped.Merged merged) {
      return "the same text as " + Items.nameOf(launch, merged.twin());
    }
    return skipped instanceof Skipped.Shadowed shadowed
        ? "shadowed by " + Items.nameOf(launch, shadowed.by().get(0).path())
        : "not read by this release";
  }
}
