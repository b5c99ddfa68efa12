package droplint.client;

/**
 * The room in the skill listing, in display columns.
 *
 * @param bundled what Claude Code's own skills take
 * @param used what the listing takes as it is sent
 * @param wanted what it would take with every description
 */
public record ListingBudget(int limit, int bundled, int used, int wanted) {}
