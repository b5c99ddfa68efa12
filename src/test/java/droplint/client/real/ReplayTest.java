package droplint.client.real;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import droplint.testing.Case;
import droplint.testing.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Holds a published client to the client half of every case. See docs/conformance.md. */
@EnabledIfSystemProperty(named = Releases.PROFILE, matches = "true")
class ReplayTest {
  @TestFactory
  List<DynamicTest> cases() throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    for (Case one : selected()) {
      if (Stream.of("arrives", "exists", "prints").anyMatch(one.expected()::has)) {
        PortableCase portable = PortableCase.of(one);
        tests.add(
            Jail.test(
                one.file() + "/" + one.title(), one.release(), () -> replay(portable.unpack())));
      }
    }
    assertThat(tests).as("cases that match -Dcases").isNotEmpty();
    return tests;
  }

  /**
   * Each case on the chosen release: by its entry for that release, else by its main expectations.
   * With {@code -Dreleases}, also every other entry on the release that it names.
   */
  private static List<Case> selected() throws IOException {
    String chosen = Releases.chosen();
    List<Case> selected = new ArrayList<>();
    for (Case one : Case.all()) {
      if (one.release().equals(Case.REFERENCE_RELEASE)) {
        JsonNode own = one.spec().path("releases").get(chosen);
        selected.add(new Case(one.file(), one.spec(), chosen, own == null ? one.spec() : own));
      } else if (System.getProperty("releases") != null && !one.release().equals(chosen)) {
        selected.add(one);
      }
    }
    return selected;
  }

  private static void replay(Case one) throws Exception {
    try (Sandbox sandbox = one.layOut()) {
      Session session = Session.run(one, sandbox);
      List<String> faults = new ArrayList<>();
      check(one, "arrives", text -> session.last().count(text), faults);
      check(one, "exists", name -> Files.exists(sandbox.root().resolve(name)), faults);
      check(one, "prints", session.printed()::contains, faults);
      assertThat(faults).as(one.title()).isEmpty();
    }
  }

  private static void check(
      Case one, String kind, Function<String, Object> observe, List<String> faults) {
    for (var expected : one.expected().path(kind).properties()) {
      String seen = observe.apply(expected.getKey()).toString();
      if (!seen.equals(expected.getValue().asText())) {
        faults.add(
            "%s `%s`: expected %s, saw %s"
                .formatted(kind, expected.getKey(), expected.getValue(), seen));
      }
    }
  }
}
