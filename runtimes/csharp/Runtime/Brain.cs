#nullable enable

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Ponder.Engine;

namespace Ponder
{
    /// <summary>
    /// A program joined to a game: all of <see cref="Brain{TSelf}"/> that does not depend on the class of
    /// character. Names match the design's in any letter case. Use a brain and its agents from one thread at a
    /// time.
    /// </summary>
    public abstract class Brain
    {
        private readonly Dictionary<(string, InputType, int, string), InputBinding> bindings = new();

        private protected Brain(byte[] program, string name)
        {
            Core = new BrainCore(new LoadedDesign(name, program));
        }

        /// <summary>Every agent's events, as they happen. While nobody listens, none is made.</summary>
        public event Action<AgentEvent> Happened
        {
            add => Core.Events.Listeners = Core.Events.Listeners.Append(value).ToArray();
            remove => Core.Events.Listeners = Array.FindAll(Core.Events.Listeners, listener => listener != value);
        }

        /// <summary>
        /// Every exception that an action, a predicate, a sensor or a listener throws. With no handler, it goes to the
        /// console.
        /// </summary>
        public event Action<AgentEvent> Error
        {
            add => Core.Events.ErrorHandler += value;
            remove => Core.Events.ErrorHandler -= value;
        }

        /// <summary>The names of the design's goals, in its order.</summary>
        public IEnumerable<string> Goals => Core.Design.GoalNames;

        /// <summary>The names of the design's profiles.</summary>
        public IEnumerable<string> Profiles => Core.Design.Tables.Profiles.Select(profile => profile.Name!);

        /// <summary>The names of the design's traits.</summary>
        public IEnumerable<string> Traits => Core.Design.Tables.Traits.Select(trait => trait.Name);

        /// <summary>What is doubtful in the design but does not stop it running, each with its place.</summary>
        public IReadOnlyList<string> Warnings => Array.AsReadOnly(Core.Design.Program.Warnings);

        /// <summary>The shared targets, oldest first, in a new list.</summary>
        public IReadOnlyList<Target> Targets => Core.Shared.List().ConvertAll(target => target.Handle);

        internal BrainCore Core { get; }

        /// <summary>
        /// Goes over to another program while agents run. Handles, values, targets, cooldowns and goals carry over by
        /// name.
        /// </summary>
        /// <exception cref="DesignException">
        /// It is corrupt or does not fit the game. The old one then runs on.
        /// </exception>
        public void Swap(byte[] program, string name = "the program") => Core.Swap(new LoadedDesign(name, program));

        /// <summary>Returns a goal's colour in the editor, as 0xRRGGBB. It is grey if there is no such goal.</summary>
        public int ColorOf(string goal) =>
            Core.Design.Tables.Task(goal) is { IsGoal: true } task ? Core.Design.Program.Colors[task.Index] : 0xC0C0C0;

        /// <summary>Looks an input up. Do it once, and keep the handle.</summary>
        /// <exception cref="DesignException">
        /// The design has no such input that the game may set, or it is of another type.
        /// </exception>
        public Handle<T> Bind<T>(InputName<T> input)
        {
            (string, InputType, int, string) key =
                (Names.Key(input.Name), input.Type, input.Width, string.Join("\n", input.Options));
            if (!bindings.TryGetValue(key, out InputBinding? binding))
            {
                bindings[key] = binding = new InputBinding(Core, input.Name, input.Type, input.Width, input.Options);
            }

            return new Handle<T>(binding, input.Values);
        }

        /// <summary>
        /// Makes every agent aware of something, until <see cref="Target.Remove"/>. Its inputs are set once, for all.
        /// </summary>
        public Target AddTarget(string id, string kind, object gameObject)
        {
            var target = new TargetCore(Core, null, id, kind);
            Core.Shared.Add(target);
            return new Target(target, gameObject);
        }

        /// <summary>Returns the shared target with that id, or null.</summary>
        public Target? FindTarget(string id) => Core.Shared.Find(id)?.Handle;

        /// <summary>
        /// Writes all that its agents know and are doing. Call it between frames. The stream stays open.
        /// </summary>
        public void Save(Stream destination) => SaveWriter.Save(Core, destination);

        /// <summary>Makes the draws of profiles with variety the same in every run.</summary>
        public void Seed(long seed) => Core.Random.Seed(seed);
    }

    /// <summary>
    /// The place to start. Register what characters can do and be asked, bind their inputs, and spawn an agent for
    /// each.
    /// </summary>
    /// <typeparam name="TSelf">The game's own class of character.</typeparam>
    public sealed class Brain<TSelf> : Brain
    {
        private AgentCore[]? listed;
        private Agent<TSelf>[] agents = Array.Empty<Agent<TSelf>>();

        /// <summary>
        /// Loads a program that <c>ponder compile</c> or the editor has written. The name is for errors.
        /// </summary>
        /// <exception cref="DesignException">It is corrupt, or no program.</exception>
        public Brain(byte[] program, string name = "the program") : base(program, name) { }

        /// <summary>
        /// Its agents, oldest first. The list never changes, so agents can come and go in a loop over it.
        /// </summary>
        public ReadOnlySpan<Agent<TSelf>> Agents
        {
            get
            {
                if (listed != Core.Roster.All)
                {
                    listed = Core.Roster.All;
                    agents = Array.ConvertAll(listed, Of);
                }
                return agents;
            }
        }

        /// <summary>Registers an action that is only a step, and keeps no state of its own.</summary>
        public void AddAction(string name, Func<Run<TSelf>, Outcome> step) => AddAction(name, new StepAction(step));

        /// <summary>Registers an action that all agents share.</summary>
        public void AddAction(string name, AgentAction<TSelf> action) => Core.Callbacks.AddAction(name, () => action);

        /// <summary>
        /// Registers an action that is made anew for each run, so that its fields are that run's own.
        /// </summary>
        public void AddActionPerRun(string name, Func<AgentAction<TSelf>> make) => Core.Callbacks.AddAction(name, make);

        /// <summary>
        /// Registers the function behind a predicate. It is called only if its answer could matter. Null is unknown.
        /// </summary>
        public void AddPredicate(string name, Func<TSelf, bool?> test) =>
            Register(name, InputType.Predicate, false, 0, (agent, _) => Truth(test(Of(agent).Self)));

        /// <summary>
        /// Registers the function behind a <c>target.X</c> predicate. For a target of another type, it is unknown.
        /// </summary>
        public void AddPredicate<T>(string name, Func<TSelf, T, bool?> test) =>
            Register(
                name,
                InputType.Predicate,
                true,
                0,
                (agent, target) =>
                    target!.Handle.GameObject is T other ? Truth(test(Of(agent).Self, other)) : double.NaN);

        /// <summary>
        /// Registers the function behind a costly number. An answer stands for that many game seconds, or with 0 for
        /// one think.
        /// </summary>
        public void AddSensor(string name, double keepSeconds, Func<TSelf, double> measure) =>
            Register(name, InputType.Number, false, keepSeconds, (agent, _) => measure(Of(agent).Self));

        /// <summary>
        /// Registers the function behind a costly <c>target.X</c> number. Only targets that could still win are asked
        /// about.
        /// </summary>
        public void AddSensor<T>(string name, double keepSeconds, Func<TSelf, T, double> measure) =>
            Register(
                name,
                InputType.Number,
                true,
                keepSeconds,
                (agent, target) => target!.Handle.GameObject is T other ? measure(Of(agent).Self, other) : double.NaN);

        /// <summary>
        /// Has each agent consider only the shared targets that the source offers it, and any that it is already using.
        /// </summary>
        public void UseNearby(Action<TSelf, Action<Target>> source) =>
            Core.Shared.Nearby = agent => source(Of(agent).Self, Of(agent).Offer);

        /// <summary>Makes an agent, which stays until it is despawned. With no profile it has every goal.</summary>
        /// <exception cref="DesignException">
        /// It names every action and predicate that the agent needs and the game lacks.
        /// </exception>
        public Agent<TSelf> Spawn(
            string id, TSelf character, string? profile = null, IEnumerable<string>? traits = null)
        {
            if (id == "*")
            {
                throw new ArgumentException(
                    "an agent's id cannot be \"*\", which the editor uses for everyone", nameof(id));
            }

            return new Agent<TSelf>(
                Core.Spawn(id, new ProfileKey(profile, traits ?? Array.Empty<string>())), character);
        }

        /// <summary>Returns the agent with that id, or null.</summary>
        public Agent<TSelf>? FindAgent(string id) => Core.Roster.Find(id) is { } agent ? Of(agent) : null;

        /// <summary>
        /// Replaces all its agents and shared targets with those of a save. Register actions and load the game's own
        /// world first. The old agents get no further call.
        /// </summary>
        /// <exception cref="SaveException">The save is bad. Nothing has then changed.</exception>
        public void Restore(Stream source, IResolver<TSelf> resolver) => Restorer.Restore(Core, source, resolver, true);

        /// <summary>Adds the agent that <see cref="Agent.Save"/> wrote. No other agent may have its id.</summary>
        public Agent<TSelf> RestoreAgent(Stream source, IResolver<TSelf> resolver) =>
            Of(Restorer.Restore(Core, source, resolver, false)[0]);

        private static Agent<TSelf> Of(AgentCore agent) => (Agent<TSelf>)agent.Wrapper!;

        private static double Truth(bool? answer) => answer == null ? double.NaN : answer.Value ? 1 : 0;

        private void Register(
            string name,
            InputType type,
            bool ofTarget,
            double keepSeconds,
            Func<AgentCore, TargetCore?, double> function)
        {
            var input = new AskedInput(name, type, keepSeconds, function);
            if (input.Key.StartsWith("target.", StringComparison.Ordinal) != ofTarget)
            {
                string why = ofTarget
                    ? "takes a target, so its name must begin with \"target.\""
                    : "is about a target, so its function must take one";
                throw new ArgumentException($"the {input.Noun} \"{name}\" {why}");
            }
            if (!(keepSeconds >= 0))
            {
                throw new ArgumentOutOfRangeException(nameof(keepSeconds), keepSeconds, "It must be 0 or more.");
            }

            Core.Callbacks.AddAsked(Core.Design, input);
        }

        private sealed class StepAction : AgentAction<TSelf>
        {
            private readonly Func<Run<TSelf>, Outcome> step;

            public StepAction(Func<Run<TSelf>, Outcome> step)
            {
                this.step = step;
            }

            public override Outcome Step(Run<TSelf> run) => step(run);
        }
    }
}
