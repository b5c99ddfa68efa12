package droplint.client.hooks;

import droplint.client.ClientData;
import droplint.syntax.Span;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The hooks that are in effect. */
public final class Hooks {
  /** A hook with what the model hears of it. */
  record Speaker(Hook hook, Heard heard) {
    /** The files that reach the model whenever the hook runs. */
    Set<Path> files(ClientData data) {
      return hook.isOn(data, "contextEvents") && !hook.entry.isAsync() && heard.loss() == null
          ? hook.program.printout.files()
          : Set.of();
    }
  }

  final List<Speaker> speakers;
  final List<SwitchedOff> stoppedByVariable;
  private final ClientData data;

  Hooks(List<Speaker> speakers, List<SwitchedOff> stoppedByVariable, ClientData data) {
    this.speakers = speakers;
    this.stoppedByVariable = stoppedByVariable;
    this.data = data;
  }

  public static Hooks none(ClientData data) {
    return new Hooks(List.of(), List.of(), data);
  }

  public List<PrintedFile> printedFiles() {
    List<PrintedFile> printed = new ArrayList<>();
    for (Speaker speaker : speakers) {
      Hook hook = speaker.hook();
      if (hook.runs() && hook.runsAtStart()) {
        boolean whole = speaker.heard().text().length() <= data.number("hooks.outputLimit");
        for (Path file : speaker.files(data)) {
          printed.add(new PrintedFile(file, hook.event(), hook.entry.span(), whole));
        }
      }
    }
    return printed;
  }

  /** Where the hooks in effect for an event are declared. */
  public List<Span> declaredFor(String event) {
    List<Span> places = new ArrayList<>();
    for (Speaker speaker : speakers) {
      if (speaker.hook().runs() && speaker.hook().event().equals(event)) {
        places.add(speaker.hook().entry.span());
      }
    }
    return places;
  }
}
