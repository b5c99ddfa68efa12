package droplint.client.listing;

import droplint.client.Cause;
import droplint.client.Item;
import droplint.client.Origin;
import droplint.syntax.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An entry's text is longer than the cap.
 *
 * @param span from the first character that is lost
 * @param lost the text from there on
 * @param capOrigin the setting that gives the cap, if any
 */
public record DescriptionCut(
    @Override Span span,
    Item.Kind kind,
    String name,
    int length,
    int cap,
    String lost,
    @Nullable Origin capOrigin,
    @Override List<Origin> origins)
    implements Cause {}
