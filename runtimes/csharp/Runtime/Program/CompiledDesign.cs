#nullable enable

using System;
using System.Collections.Generic;
using System.Linq;

namespace Ponder.Engine
{
    /// <summary>
    /// The tables of one program. Nothing in them changes once they are read, so agents and threads share them.
    /// </summary>
    internal sealed class CompiledDesign
    {
        /// <summary>How deep groups may nest, and tasks too.</summary>
        public const int MaxDepth = 32;
        public const int MaxConsiderations = 1_000_000;




        public readonly string Name;
        public readonly CompiledInput[] Inputs;
        public readonly CompiledKind[] Kinds;
        public readonly CompiledCondition[] Conditions;
        public readonly CompiledTask[] Tasks;
        public readonly AgentProfile AllGoals;
        public readonly CompiledProfile[] Profiles;
        public readonly CompiledTrait[] Traits;
        public readonly double[] OwnDefaults;
        public readonly double[] TargetDefaults;

        /// <summary>Whether a condition, an effect or a cost goes over the targets.</summary>
        public readonly bool RulesReadAllTargets;
        public readonly bool Picks;
        public readonly bool Claims;

        private readonly Dictionary<string, CompiledInput> inputsByKey;
        private readonly Dictionary<string, CompiledTask> tasksByKey;
        private readonly Dictionary<string, int> kindsByKey;

        public CompiledDesign(
            string name,
            CompiledInput[] inputs,
            CompiledKind[] kinds,
            CompiledCondition[] conditions,
            CompiledTask[] tasks,
            CompiledGoal[] goals,
            CompiledProfile[] profiles,
            CompiledTrait[] traits)
        {
            (Name, Inputs, Kinds, Conditions, Tasks, Profiles, Traits) =
                (name, inputs, kinds, conditions, tasks, profiles, traits);
            AllGoals = new AgentProfile(goals, CompiledProfile.None, Array.Empty<CompiledTrait>());
            OwnDefaults = inputs.Where(input => !input.OfTarget).SelectMany(input => input.Defaults).ToArray();
            TargetDefaults = inputs.Where(input => input.OfTarget).SelectMany(input => input.Defaults).ToArray();
            RulesReadAllTargets = conditions.Any(condition => condition.Value.ReadsAllTargets)
                || tasks.SelectMany(task => task.Effects).Any(effect => effect.Value.ReadsAllTargets);
            Picks = tasks.Any(task => task.Pick != null);
            Claims = goals.Any(goal => goal.Claims) || tasks.Any(task => task.Pick?.Claims == true);
            inputsByKey = inputs.ToDictionary(input => Names.Key(input.Name));
            tasksByKey = tasks.ToDictionary(task => Names.Key(task.Name));
            kindsByKey = Enumerable.Range(0, kinds.Length).ToDictionary(kind => Names.Key(kinds[kind].Name));
        }

        public CompiledInput? Input(string name) => inputsByKey.GetValueOrDefault(Names.Key(name));

        public CompiledTask? Task(string name) => tasksByKey.GetValueOrDefault(Names.Key(name));

        /// <summary>Returns the position of a kind of target, or -1 if the design does not mention it.</summary>
        public int Kind(string name) => kindsByKey.GetValueOrDefault(Names.Key(name), -1);
    }
}
