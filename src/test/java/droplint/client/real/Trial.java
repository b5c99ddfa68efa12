package droplint.client.real;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import droplint.client.real.generated.Projects;
import droplint.live.verify.Comparison;
import droplint.live.verify.Difference;
import droplint.live.verify.Request;
import droplint.testing.Case;
import droplint.testing.Sandbox;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/**
 * One project, put to the real client and to the model. Call {@link #of} inside a {@link Jail}.
 *
 * @param faults where the two disagree
 * @param arrives how often each canary really arrives, for those that the model gets wrong
 */
record Trial(JsonNode spec, List<String> faults, Map<String, Integer> arrives) {
  private static final Map<String, Request> BASELINES = new HashMap<>();

  static Trial of(JsonNode spec, String release) throws Exception {
    var one = new Case("generated", spec, release, spec);
    Request baseline = baseline(release);
    try (Sandbox sandbox = one.layOut()) {
      // The model goes first, since the client changes the project and the home folder.
      AutoCloseable managed = Jail.manage(sandbox);
      try (managed) {
        Prediction prediction = Prediction.of(one, sandbox, Jail.MANAGED);
        Session session = Session.run(one, sandbox);
        var comparison = new Comparison(prediction.workspace(), path -> path, baseline);
        Request last = session.last();
        Set<Difference> differences =
            new LinkedHashSet<>(comparison.of(prediction.atStart(), session.requests().get(0)));
        // Entries that join the listing later are reworded on the way; the canaries cover them.
        comparison.of(prediction.inTheEnd(), last).stream()
            .filter(difference -> difference.part() == Difference.Part.INSTRUCTIONS)
            .forEach(differences::add);
        return judged(spec, differences, prediction, last);
      }
    }
  }

  private static Trial judged(
      JsonNode spec, Set<Difference> differences, Prediction prediction, Request last) {
    List<String> faults = new ArrayList<>(differences.stream().map(Difference::describe).toList());
    Map<String, Integer> arrives = new LinkedHashMap<>();
    String sent = String.join("\n", last.strings());
    for (String canary : Projects.canaries(spec)) {
      int wanted = prediction.count(canary);
      int seen = StringUtils.countMatches(sent, canary);
      if (seen != wanted) {
        arrives.put(canary, seen);
        faults.add("%s was predicted %d times, and sent %d times".formatted(canary, wanted, seen));
      }
    }
    return new Trial(spec, faults, arrives);
  }

  private static Request baseline(String release) throws Exception {
    if (!BASELINES.containsKey(release)) {
      JsonNode spec = new ObjectMapper().readTree("{\"files\": {}}");
      var empty = new Case("generated", spec, release, spec);
      try (Sandbox sandbox = empty.layOut()) {
        BASELINES.put(release, Session.run(empty, sandbox).last());
      }
    }
    return BASELINES.get(release);
  }
}
