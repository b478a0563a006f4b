#nullable enable

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Ponder.Engine;

namespace Ponder
{
    /// <summary>
    /// The AI of one character. <see cref="Think"/> chooses a goal and plans it, which need not happen every frame,
    /// and <see cref="Step"/> carries the plan out, which should. A <see cref="Scheduler"/> makes both calls.
    /// </summary>
    public abstract class Agent : Knowledge
    {
        private protected Agent(AgentCore core) : base(core) { Core = core; }

        /// <summary>Its id, which no other agent of its brain has.</summary>
        public string Id => Core.Id;

        /// <summary>What the editor calls it. It starts as the id.</summary>
        public string Name
        {
            get => Core.Name;
            set => Core.Name = value;
        }

        /// <summary>Its profile as the design spells it, or null if it has every goal.</summary>
        public string? Profile => Core.Profile.Name;

        /// <summary>Its traits as the design spells them, in the design's order.</summary>
        public IReadOnlyList<string> Traits => Core.Profile.Traits;

        /// <summary>
        /// Its clock in game seconds. Only a step moves it, so cooldowns stand still while the game is paused.
        /// </summary>
        public double Time => Core.Timers.Now;

        /// <summary>
        /// Its own targets, oldest first. The list never changes, so targets can be removed in a loop over it.
        /// </summary>
        public ReadOnlySpan<Target> Targets => Core.Perception.Targets.Own;

        /// <summary>The name of its goal, or null while it idles.</summary>
        public string? CurrentGoal => Core.Active.Goal?.Name;

        /// <summary>What its goal is aimed at, or null.</summary>
        public Target? CurrentTarget => Core.Runner.Target?.Handle;

        /// <summary>The name of the simple task that it is at, or null.</summary>
        public string? CurrentStep => Cursor.Step < 0 ? null : Cursor.TaskAt(Cursor.Step).Name;

        /// <summary>What a pick has given the current step, or else the goal's target, or null.</summary>
        public Target? StepTarget => Cursor.Step < 0 ? null : Core.Runner.TargetOf(Cursor.Step)?.Handle;

        /// <summary>The names of the simple tasks of its plan, from the current step on.</summary>
        public IEnumerable<string> RemainingSteps =>
            Enumerable.Range(0, Cursor.Plan.Count)
                .Skip(Cursor.Step)
                .Select(Cursor.TaskAt)
                .Where(task => task.Kind == TaskKind.Simple)
                .Select(task => task.Name)
                .ToArray();

        /// <summary>Whether the game or an editor has forced its goal.</summary>
        public bool IsForced => Core.Active.Forced;

        internal AgentCore Core { get; }

        private PlanCursor Cursor => Core.Runner.Cursor;

        /// <summary>
        /// Makes it aware of something, until <see cref="Target.Remove"/>. Claims go by the id, so every agent should
        /// know one thing by the same one.
        /// </summary>
        public Target AddTarget(string id, string kind, object gameObject) =>
            new(Core.Perception.Add(id, kind), gameObject);

        /// <summary>Returns its own target with that id, or null.</summary>
        public Target? FindTarget(string id) => Core.Perception.Targets.Find(id)?.Handle;

        /// <summary>
        /// Ranks its goals and takes up the best that has a plan. It thinks to the end, however long that takes.
        /// </summary>
        public void Think() => Core.Think(Core.Brain.Unlimited);

        /// <summary>
        /// Moves its clock on by that many game seconds, checks its running tasks and steps one action once.
        /// </summary>
        public void Step(double deltaTime) => Core.Step(deltaTime);

        /// <summary>Has it think in the scheduler's next frame, ahead of its turn, as when it is hit.</summary>
        public void ThinkSoon() => Core.Brain.Roster.Hurry(Core);

        /// <summary>
        /// Gives it another profile, or with null every goal, and if given other traits. It keeps its clock, cooldowns,
        /// inputs and plan, and drops its goal only if it no longer has that.
        /// </summary>
        public void SetProfile(string? profile, IEnumerable<string>? traits = null)
        {
            string[]? names = traits?.ToArray();
            Change(key => new ProfileKey(profile, names ?? key.Traits.AsEnumerable()));
        }

        /// <summary>Replaces its traits, as <see cref="SetProfile"/> does its profile.</summary>
        public void SetTraits(IEnumerable<string> traits)
        {
            string[] names = traits.ToArray();
            Change(key => new ProfileKey(key.Name, names));
        }

        /// <summary>
        /// Orders it to take up a goal whatever its score or cooldown, and keep it until it ends or is released.
        /// </summary>
        /// <returns>
        /// False, with a note that says why, if the goal is not this agent's or has no plan. From within its own action
        /// or listener that is not known yet, and it is true.
        /// </returns>
        public bool Force(string goal, Target? target = null)
        {
            var order = new ForcedGoal(goal, target?.Id, ForcedGoal.Game);
            order.Task(Core.Design);
            bool refused = false;
            Core.WhenFree(Give);
            return !refused;

            void Give(AgentCore agent)
            {
                try
                {
                    agent.Force(order);
                }
                catch (DesignException e)
                {
                    refused = true;
                    agent.Note(e.Message);
                }
            }
        }

        /// <summary>Ends an order. The goal runs on, until another wins.</summary>
        public void Release() => Core.WhenFree(static agent => agent.Release(ForcedGoal.Game));

        /// <summary>Ends its goal with no cooldown, even in a task that cannot be interrupted.</summary>
        public void Interrupt() => Core.WhenFree(static agent => agent.Interrupt());

        /// <summary>Writes it alone, as when a part of the world is unloaded.</summary>
        public void Save(Stream destination) => SaveWriter.Save(Core, destination);

        /// <summary>Reports something in the game's own words, to listeners and to the editor.</summary>
        public void Note(string text) => Core.Note(text);

        /// <summary>Stops its action and takes it out of the brain for good, which frees its id.</summary>
        public void Despawn() => Core.Despawn();

        /// <inheritdoc/>
        public override string ToString() => Name;

        private void Change(Func<ProfileKey, ProfileKey> edit)
        {
            Core.Brain.Admit(Id, edit(Core.Profile));
            Core.WhenFree(agent =>
            {
                ProfileKey key = edit(agent.Profile);
                agent.Brain.Admit(Id, key);
                agent.SetProfile(key);
            });
        }
    }

    /// <summary>An agent, and the character that it drives.</summary>
    /// <typeparam name="TSelf">The game's own class of character.</typeparam>
    public sealed class Agent<TSelf> : Agent
    {
        private Action<Target>? offer;

        internal Agent(AgentCore core, TSelf self) : base(core) { Self = self; }

        /// <summary>The game's own character.</summary>
        public TSelf Self { get; }

        internal Action<Target> Offer => offer ??= target => Core.Perception.Targets.Offer(target.Core);
    }
}
