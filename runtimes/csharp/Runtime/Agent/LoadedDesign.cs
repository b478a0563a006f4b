#nullable enable

using System;
using System.Collections.Generic;
using System.Linq;

namespace Ponder.Engine
{
    /// <summary>
    /// A program, what to call it in an error, and the lookups and the searches that one brain's agents share.
    /// </summary>
    internal sealed class LoadedDesign
    {
        private const int MaxKindsKept = 1000;

        public readonly string Source;
        public readonly Program Program;
        public readonly CompiledDesign Tables;
        public readonly CompiledTask[] Tasks;
        public readonly TaskIndex Index;
        public readonly string[] ActionKeys;

        /// <summary>The inputs that an agent's timers fill.</summary>
        public readonly CompiledInput[] TimerInputs;

        /// <summary>The game's thread's.</summary>
        public readonly ViewPool Views = new();

        /// <summary>The tasks that have a cooldown and are no goals.</summary>
        public readonly int[] CoolingTasks;

        /// <summary>An agent holds a selector or a search only during a call, or while it is paused.</summary>
        public readonly Stack<GoalSelector> IdleSelectors = new();
        public readonly Stack<PlanSearch> IdleSearches = new();
        private readonly PlanCacheKey?[] cacheKeys;
        private readonly PreemptTriggers?[] triggers;
        private readonly Dictionary<ProfileKey, (AgentProfile Goals, ProfileKey Spelling)> profiles = new();
        private readonly Dictionary<string, Blackboard> kindDefaults = new();
        private readonly CompiledInput[] ownInputs;
        private readonly CompiledInput[] targetInputs;
        private DesignOutline? outline;
        private DesignChanges? changes;

        public LoadedDesign(string source, byte[] program)
        {
            Source = source;
            try
            {
                Program = ProgramReader.Read(program);
            }
            catch (ProgramException e)
            {
                throw new DesignException($"{source}: {e.Message}");
            }
            Tables = Program.Design;
            Tasks = Tables.Tasks;
            Index = new TaskIndex(Tables);
            ActionKeys = Array.ConvertAll(Tasks, task => Names.Key(task.Action));
            TimerInputs =
                Array.FindAll(Tables.Inputs, input => input.Source is >= InputSource.Goal and <= InputSource.TimeSince);
            ownInputs = Array.FindAll(Tables.Inputs, input => !input.OfTarget);
            targetInputs = Array.FindAll(Tables.Inputs, input => input.OfTarget);
            CoolingTasks = Tasks.Where(task => task.Cooldown > 0).Select(task => task.Index).ToArray();
            cacheKeys = new PlanCacheKey[Tasks.Length];
            triggers = new PreemptTriggers[Tasks.Length];
        }

        public IEnumerable<string> GoalNames => Tasks.Where(task => task.IsGoal).Select(task => task.Name);

        public DesignOutline Outline => outline ??= new DesignOutline(Tables);

        public static string Word(InputType type) => type switch
        {
            InputType.Number => "number",
            InputType.Boolean => "boolean",
            InputType.Choice => "choice",
            InputType.Vector => "vector",
            _ => "predicate",
        };

        public CompiledInput[] InputsOf(bool target) => target ? targetInputs : ownInputs;

        /// <summary>Returns a target of that kind, with its defaults, to copy.</summary>
        public Blackboard DefaultsOfKind(string kind)
        {
            if (!kindDefaults.TryGetValue(kind, out Blackboard? known))
            {
                known = Blackboard.Empty().NewTarget(Tables, kind);
                if (kindDefaults.Count < MaxKindsKept)
                {
                    kindDefaults[kind] = known;
                }
            }
            return known;
        }

        public DesignChanges ChangesFrom(LoadedDesign earlier) =>
            changes = changes?.Before == earlier.Outline ? changes : new DesignChanges(earlier.Outline, this);

        public DesignException Mismatch(CompiledInput input, string problem) =>
            new(Source, new[] { $"input \"{input.Name}\" {problem}" });

        public DesignException Unknown(string noun, string name, IEnumerable<string> known) =>
            new(Source, new[] { "there is " + Names.No(noun, name, known) });

        /// <summary>
        /// Returns the goals of that profile and those traits, which all agents that have them share.
        /// </summary>
        public AgentProfile Profile(ProfileKey key) =>
            (profiles.TryGetValue(key, out (AgentProfile Goals, ProfileKey) known) ? known.Goals : null)
                ?? Resolve(key);

        /// <summary>Returns the names of a profile and traits as this design spells them.</summary>
        public ProfileKey Spelling(ProfileKey key)
        {
            Profile(key);
            return profiles[key].Spelling;
        }

        public GoalSelector TakeSelector() => IdleSelectors.Count == 0 ? new GoalSelector(this) : IdleSelectors.Pop();

        public PlanSearch TakeSearch() => IdleSearches.Count == 0 ? new PlanSearch(this) : IdleSearches.Pop();

        /// <summary>
        /// Returns the simple tasks that a plan for any of the profile's goals could hold, or run beside it.
        /// </summary>
        public IEnumerable<CompiledTask> SimpleTasksOf(ProfileKey key) =>
            Relevance.TasksFor(Index, Profile(key).Goals.Select(goal => goal.Task))
                .SelectMany(task => task.During.Select(beside => Tasks[beside]).Prepend(task))
                .Where(task => task.Kind == TaskKind.Simple)
                .Distinct();

        /// <summary>Any thread may call it.</summary>
        public PlanCacheKey CacheKey(int goal)
        {
            lock (cacheKeys)
            {
                return cacheKeys[goal] ??= new PlanCacheKey(Relevance.TasksFor(Index, new[] { goal }));
            }
        }

        public PreemptTriggers Triggers(CompiledTask choice) =>
            triggers[choice.Index] ??= new PreemptTriggers(choice, Tasks);

        private AgentProfile Resolve(ProfileKey key)
        {
            string[] profileNames = Array.ConvertAll(Tables.Profiles, profile => profile.Name!);
            string[] traitNames = Array.ConvertAll(Tables.Traits, trait => trait.Name);
            CompiledProfile source = key.Name == null
                ? CompiledProfile.None
                : Tables.Profiles[Position("profile", key.Name, profileNames)];
            CompiledTrait[] traits = key.Traits.Select(trait => Position("trait", trait, traitNames))
                .Distinct()
                .OrderBy(i => i)
                .Select(i => Tables.Traits[i])
                .ToArray();
            AgentProfile goals = key.Equals(ProfileKey.None)
                ? Tables.AllGoals
                : new AgentProfile(Tables.AllGoals.Goals, source, traits);
            profiles[key] = (goals, new ProfileKey(source.Name, traits.Select(trait => trait.Name)));
            return goals;
        }

        private int Position(string noun, string name, string[] known) =>
            Names.IndexOf(known, name) is >= 0 and int position ? position : throw Unknown(noun, name, known);
    }
}
