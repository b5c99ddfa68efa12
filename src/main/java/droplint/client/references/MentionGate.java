package droplint.client.references;

import droplint.client.Launch;
import droplint.client.references.MentionCause.NotExpanded;
import droplint.client.settings.Settings;
import droplint.syntax.AtPath;
import droplint.syntax.Span;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Decides what the mentions of one text attach, in the order in which they are looked up. */
final class MentionGate {
  /**
   * What a mention of an existing file comes to.
   *
   * @param text what is attached, or null if nothing is
   */
  record Outcome(@Nullable String text, @Nullable ReferenceCause cause) {}

  private final Launch launch;
  private final Settings settings;
  private final Map<String, Integer> positions = new HashMap<>();

  MentionGate(Launch launch, Settings settings) {
    this.launch = launch;
    this.settings = settings;
  }

  /** Takes note of a candidate, whether or not it names a file; false if it is a repeat. */
  boolean count(AtPath candidate) {
    return positions.putIfAbsent(keyOf(candidate), positions.size() + 1) == null;
  }

  /** Why a counted candidate is not looked up, or null if it is. */
  @Nullable MentionCause pastCount(AtPath candidate, Path target) {
    String key = "references.mentionMaxCount";
    int position = positions.getOrDefault(keyOf(candidate), positions.size() + 1);
    return launch.data().has(key) && position > launch.data().number(key)
        ? new MentionCause.PastCount(candidate.span(), target, position, launch.data().number(key))
        : null;
  }

  Outcome attach(AtPath mention, Path file) {
    Span span = mention.span();
    Span rule = settings.readDeniedBy(file);
    ReferenceCause obstacle =
        rule != null ? new ReadDenied(span, file, rule) : pastCount(mention, file);
    if (obstacle != null) {
      return new Outcome(null, obstacle);
    }
    var limit = TokenLimit.of(launch, settings);
    Attachment attachment = Attachment.of(launch, file, mention.fragment(), limit);
    if (attachment == null) {
      return new Outcome(null, null);
    }
    String text = attachment.text();
    return switch (attachment.fate()) {
      case WHOLE, MEDIA -> new Outcome(text, null);
      case NEAR_LIMIT ->
          new Outcome(text, new MentionCause.NearLimit(span, file, attachment, limit));
      case FIRST_LINES ->
          new Outcome(text, new MentionCause.OverLimit(span, file, attachment, limit));
      case TOO_MANY_TOKENS, TOO_MANY_BYTES ->
          new Outcome(null, new MentionCause.OverLimit(span, file, attachment, limit));
      case BINARY ->
          new Outcome(null, new NotExpanded(span, file, NotExpanded.Reason.BINARY, null, null));
      case EMPTY_RANGE ->
          new Outcome(
              null, new NotExpanded(span, file, NotExpanded.Reason.EMPTY_RANGE, null, null));
    };
  }

  private static String keyOf(AtPath candidate) {
    return candidate.path() + "#" + candidate.fragment();
  }
}
