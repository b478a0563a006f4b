#nullable enable

using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;

namespace Ponder.Engine
{
    /// <summary>A design joined to a game: its callbacks, the inputs that it sets, and its agents.</summary>
    internal sealed class BrainCore
    {
        public readonly CallbackRegistry Callbacks = new();
        public readonly AgentRoster Roster = new();
        public readonly SharedTargets Shared = new();
        public readonly ClaimTable Claims = new();
        public readonly EventDispatcher Events = new();
        public readonly RandomSource Random = new(Stopwatch.GetTimestamp());
        public readonly Budget Unlimited = new();
        public readonly PausedAgents Paused = new();

        /// <summary>The inputs that the game sets, which every later design must have too.</summary>
        public readonly List<InputBinding> Bindings = new();
        public LoadedDesign Design;

        /// <summary>The furthest that any agent's clock has got, which is where a newcomer's starts.</summary>
        public double Time;

        /// <summary>How many thinks and steps are in progress, one within another.</summary>
        public int Calls;

        /// <summary>Those that the game's callbacks are known to cover.</summary>
        private readonly HashSet<ProfileKey> profilesSpawned = new();
        private readonly Queue<(AgentCore? Cause, Action Change)> deferred = new();
        private bool applying;

        public BrainCore(LoadedDesign design)
        {
            Design = design;
        }

        public AgentCore Spawn(string id, ProfileKey profile)
        {
            Admit(id, profile);
            var agent = new AgentCore(this, id, profile);
            Roster.Add(agent);
            return agent;
        }

        /// <summary>Throws unless an agent of that profile could run, under this design and every later one.</summary>
        public void Admit(string id, ProfileKey profile)
        {
            RequireCallbacks(id, profile);
            profilesSpawned.Add(Design.Spelling(profile));
        }

        public void RequireCallbacks(string id, ProfileKey profile)
        {
            if (!profilesSpawned.Contains(profile) && Callbacks.Missing(Design, profile) is { Count: > 0 } missing)
            {
                throw new DesignException($"{Design.Source} cannot run agent \"{id}\"", missing);
            }
        }

        /// <summary>
        /// Goes over to a design now or, from within an action or a listener, as soon as the call in progress returns.
        /// </summary>
        public void Swap(LoadedDesign next)
        {
            RequireFit(next);
            AgentCore[] agents = Roster.All;
            if (Calls > 0)
            {
                Defer(Array.Find(agents, agent => agent.Busy), () => Swap(next));
                return;
            }
            DesignChanges changes = next.ChangesFrom(Design);
            Design = next;
            Callbacks.Bind(next);
            Bindings.ForEach(binding => binding.Migrate(next));
            Shared.All.ForEach(target => target.FollowDesign());
            // A capacity may have shrunk, so all claims are granted again, in the order of spawning.
            Array.ForEach(agents, agent => agent.Claims.ReleaseAll());
            Array.ForEach(agents, agent => agent.Migrate(changes));
            // Only now is the game called, to stop actions, since it may turn to any agent from there.
            Array.ForEach(agents, agent => agent.Settle());
        }

        /// <summary>Takes the agent to report to, if the change is refused by the time that it is made.</summary>
        public void Defer(AgentCore? cause, Action change) => deferred.Enqueue((cause, change));

        /// <summary>
        /// Those that these changes cause in turn wait for the next call, so that two listeners cannot keep each other
        /// going.
        /// </summary>
        public void ApplyDeferred()
        {
            if (Calls > 0 || deferred.Count == 0 || applying)
            {
                return;
            }

            applying = true;
            try
            {
                for (int left = deferred.Count; left > 0; left--)
                {
                    ApplyNext();
                }
            }
            finally
            {
                applying = false;
            }
        }

        public void RequireAtRest(string verb)
        {
            if (Calls > 0)
            {
                throw new InvalidOperationException(
                    $"a game cannot be {verb} from within an action, predicate or listener");
            }

            ApplyDeferred();
        }

        private void ApplyNext()
        {
            (AgentCore? cause, Action change) = deferred.Dequeue();
            try
            {
                change();
            }
            catch (DesignException e)
            {
                cause?.EmitError("a change from within an action or a listener", e);
            }
        }

        private void RequireFit(LoadedDesign next)
        {
            var errors = new List<string>();
            foreach (InputBinding binding in Bindings)
            {
                Collect(() => binding.Check(next));
            }

            foreach (AskedInput input in Callbacks.Askable)
            {
                Collect(() => input.Check(next));
            }

            foreach (ProfileKey profile in profilesSpawned)
            {
                Collect(() => errors.AddRange(Callbacks.Missing(next, profile)));
            }
            // The game may yet spawn other profiles, so nothing may be missing for them that was not before.
            errors.AddRange(
                Callbacks.Missing(next, ProfileKey.None).Except(Callbacks.Missing(Design, ProfileKey.None)));
            if (errors.Count > 0)
            {
                throw new DesignException(next.Source + " does not fit the running game", errors.Distinct().ToArray());
            }

            void Collect(Action check)
            {
                try
                {
                    check();
                }
                catch (DesignException e)
                {
                    errors.AddRange(e.Errors);
                }
            }
        }
    }
}
