package droplint.rules.references;

import droplint.rules.Rule;
import java.util.List;

/** The rules about imports, mentions and the memory index. */
public final class ReferenceRules {
  public static final List<Rule<?>> ALL =
      List.of(
          new ImportTrailingPunctuation(),
          new ImportNotParsed(),
          new ImportMissing(),
          new ImportExtensionRefused(),
          new ImportUnreadable(),
          new ImportTooDeep(),
          new ImportNeedsApproval(),
          new ReferenceReadDenied(),
          new ImportEscapesScope(),
          new ImportLarge(),
          new MentionNotExpanded(),
          new MentionMissing(),
          new MentionCountOverLimit(),
          new MentionOverLimit(),
          new MentionNearLimit(),
          new MemoryIndexTruncated(),
          new WebFetchCutUnreported());

  private ReferenceRules() {}
}
