#nullable enable

using System.Collections.Generic;
using System.IO;
using Ponder.Engine;

namespace Ponder
{
    /// <summary>Reads a save, and joins its agents and targets to the game's objects.</summary>
    internal static class Restorer
    {
        public static List<AgentCore> Restore<TSelf>(
            BrainCore brain, Stream source, IResolver<TSelf> resolver, bool whole)
        {
            SavedGame save;
            try
            {
                save = new SavedGame(brain, source, whole);
            }
            catch (ProgramException e)
            {
                throw new SaveException(e.Message);
            }
            foreach (AgentCore agent in save.Agents)
            {
                TSelf character = resolver.FindCharacter(agent.Id)
                    ?? throw new SaveException($"the game has no character for agent \"{agent.Id}\"");
                agent.Wrapper = new Agent<TSelf>(agent, character);
            }
            foreach (TargetCore target in save.Targets)
            {
                object? found = resolver.FindTarget(target.Agent?.Id, target.Id, target.Kind);
                target.Wrapper = new Target(target, found ?? target.Id);
                if (found == null)
                {
                    save.Lost.Add(target);
                }
            }
            save.Install();
            return save.Agents;
        }
    }
}
