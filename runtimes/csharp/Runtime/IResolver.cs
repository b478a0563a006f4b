#nullable enable

namespace Ponder
{
    /// <summary>
    /// Gives the game's own objects back to a brain that is being restored. A save has only their ids.
    /// </summary>
    /// <typeparam name="TSelf">The game's own class of character.</typeparam>
    public interface IResolver<TSelf>
    {
        /// <summary>Returns the character of the agent with that id. Null refuses the save.</summary>
        TSelf? FindCharacter(string agentId);

        /// <summary>
        /// Returns the object of a target, or null if the world no longer has it. The agent is null for a shared
        /// target.
        /// </summary>
        object? FindTarget(string? agentId, string id, string kind);
    }
}
