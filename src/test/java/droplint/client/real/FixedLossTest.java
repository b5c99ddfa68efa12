package droplint.client.real;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import droplint.live.verify.Request;
import droplint.testing.Case;
import droplint.testing.Sandbox;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Fixes each case that loses text, and asks the real client whether that text arrives now. */
@EnabledIfSystemProperty(named = Releases.PROFILE, matches = "true")
class FixedLossTest {
  @TestFactory
  List<DynamicTest> cases() throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    for (Case one : Case.all()) {
      if (one.release().equals(Case.REFERENCE_RELEASE)
          && !texts(one, false).isEmpty()
          && isWhollyFixable(one)) {
        PortableCase portable = PortableCase.of(one);
        tests.add(
            Jail.test(
                one.file() + "/" + one.title(), one.release(), () -> fixAndAsk(portable.unpack())));
      }
    }
    return tests;
  }

  /** The author's texts that the case expects to arrive, or not to. */
  private static List<String> texts(Case one, boolean arriving) {
    String files = one.spec().get("files").toString();
    return one.expected()
        .path("arrives")
        .propertyStream()
        .filter(text -> (text.getValue().asInt() > 0) == arriving)
        .map(Map.Entry::getKey)
        .filter(text -> arriving || files.contains(text))
        .toList();
  }

  /** Where a scope or a manual-only switch is what was lost, the fix holds text back instead. */
  private static boolean losesARestriction(Case one) {
    JsonNode flag = one.expected().get("flag");
    return flag.has("rule-scope-ignored")
        || (flag.has("frontmatter-unparsable")
            && one.spec().toString().contains("disable-model-invocation"));
  }

  private static boolean isWhollyFixable(Case one) throws IOException {
    // A hook that fails open loses no text; its fix is proved by the cases that have the key.
    if (one.expected().path("flag").isEmpty()
        || one.expected().path("flag").has("hook-fails-open")) {
      return false;
    }
    try (Sandbox sandbox = one.layOut()) {
      return sandbox.findings("--unsafe-fixes", "--quiet").isEmpty();
    }
  }

  private static void fixAndAsk(Case one) throws Exception {
    try (Sandbox sandbox = one.layOut()) {
      sandbox.findings("--unsafe-fixes");
      Request request = Session.run(one, sandbox).last();
      boolean holdsBack = losesARestriction(one);
      assertThat(texts(one, holdsBack))
          .as(one.title())
          .anyMatch(text -> (request.count(text) == 0) == holdsBack);
    }
  }
}
