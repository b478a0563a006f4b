#nullable enable

using System;
using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.Linq;

namespace Ponder.Engine
{
    /// <summary>Reads the tables of a program that plan: conditions, args and tasks.</summary>
    internal sealed class TaskReader
    {
        private const int MaxArgsDepth = 200;
        private readonly FieldReader reader;
        private readonly CompiledInput[] inputs;
        private readonly ExpressionReader expressions;
        private readonly List<CompiledCondition> conditions = new();
        private readonly List<Args> args = new();
        private readonly List<CompiledTask> tasks = new();

        /// <summary>Reads the table of conditions.</summary>
        public TaskReader(FieldReader reader, CompiledInput[] inputs, ExpressionReader expressions)
        {
            this.reader = reader;
            this.inputs = inputs;
            this.expressions = expressions;
            Conditions = reader.List(conditions, Condition);
        }

        public CompiledCondition[] Conditions { get; }

        /// <summary>Reads the args and the tasks. It takes how many options <c>agent.goal</c> has.</summary>
        public CompiledTask[] Tasks(GoalReader scoring, int goalOptions)
        {
            reader.List(args, () => new Args(Value(0)));
            CompiledTask[] all = reader.List(tasks, () => Task(scoring, goalOptions));
            int[] heights = new int[all.Length];
            foreach (CompiledTask task in all)
            {
                Height(task.Index, 1, heights);
                reader.Require(
                    task.During.All(beside => beside < all.Length && all[beside].Kind == TaskKind.Simple),
                    "what runs during a task is no simple task");
            }
            return all;
        }

        private CompiledCondition Condition()
        {
            var condition = new CompiledCondition
            {
                Index = conditions.Count,
                Value = expressions.Scalar(),
                OfGoalTarget = reader.Flag(),
                Op = (Comparison)reader.UpTo((int)Comparison.Above),
                Constant = reader.Number(double.NegativeInfinity, double.PositiveInfinity, "a constant"),
                Label = reader.Text(),
            };
            int values = condition.Value.ValueCount;
            reader.Require(
                TableReader.IsWithin(condition.Constant, values) && !(condition.Op.NeedsOrder() && values > 0),
                "a comparison does not suit its value");
            return condition;
        }

        private object? Value(int depth)
        {
            reader.Require(depth <= MaxArgsDepth, "args are nested too deep");
            return reader.Below(6) switch
            {
                0 => null,
                1 => reader.Flag(),
                2 => reader.Number(),
                3 => reader.Text(),
                4 => Array.AsReadOnly(reader.List(() => Value(depth + 1))),
                _ => Entries(depth),
            };
        }

        private ReadOnlyDictionary<string, object?> Entries(int depth)
        {
            var entries = new Dictionary<string, object?>();
            for (int left = reader.Count(8); left > 0; left--)
            {
                entries[reader.Text()] = Value(depth + 1);
            }

            return new ReadOnlyDictionary<string, object?>(entries);
        }

        private CompiledTask Task(GoalReader scoring, int goalOptions)
        {
            var task = new CompiledTask
            {
                Index = tasks.Count,
                Name = reader.Text(),
                Kind = (TaskKind)reader.UpTo((int)TaskKind.Abstract),
                IsGoal = reader.Flag(),
                GoalOption = reader.Below(goalOptions),
                IsHelper = reader.Flag(),
                IsPlannable = reader.Flag(),
                Pick = reader.Flag() ? scoring.Pick() : null,
            };
            ReadBody(task);
            ReadRules(task);
            reader.Require(
                task.Kind == TaskKind.Abstract
                    ? task.Children.Length > 0
                    : !task.Preempts && (task.Children.Length == 0 || task.HasSteps),
                "steps or options do not suit their task");
            reader.Require(
                !task.IsGoal || (task.Pick == null && task.Cooldown == 0), "a goal has a step's pick or cooldown");
            bool constant = task.Cost.Op == Op.Constant;
            reader.Require(constant == (task.FiniteCost == null), "a cost lacks its condition");
            reader.Require(!constant || task.Cost.Constant[0] is > 0 and <= double.MaxValue, "a cost is out of range");
            return task;
        }

        private void ReadBody(CompiledTask task)
        {
            (task.Children, task.ChildArgs) = Subtasks();
            (task.During, task.DuringArgs) = Subtasks();
            task.Action = reader.Text();
            task.Args = reader.OneOf(args);
            task.Cost = expressions.Scalar();
            task.Attempts = reader.Natural();
            task.Preempts = reader.Flag();
            task.Replans = reader.Flag();
            task.Timeout = reader.Number(double.Epsilon, double.PositiveInfinity, "a timeout");
            task.IsInterruptible = reader.Flag();
            task.Cooldown = reader.Number(0, double.MaxValue, "a cooldown");
        }

        private (int[], Args[]) Subtasks()
        {
            int[] positions = new int[reader.Count(8)];
            var theirs = new Args[positions.Length];
            for (int i = 0; i < positions.Length; i++)
            {
                positions[i] = reader.Natural();
                theirs[i] = reader.OneOf(args);
            }
            return (positions, theirs);
        }

        private void ReadRules(CompiledTask task)
        {
            task.Pre = SomeConditions();
            task.Invariants = SomeConditions();
            task.Post = SomeConditions();
            task.FiniteCost = reader.Flag() ? reader.OneOf(conditions) : null;
            task.Effects = reader.List(Effect);
            task.Promises = reader.List(Promise);
            task.Needs = task.Pre.Concat(task.Invariants).Append(task.FiniteCost).OfType<CompiledCondition>().ToArray();
        }

        private CompiledCondition[] SomeConditions() => reader.List(() => reader.OneOf(conditions));

        private CompiledEffect Effect()
        {
            var effect = new CompiledEffect
            {
                Input = reader.OneOf(inputs),
                OfGoalTarget = reader.Flag(),
                Adds = reader.Flag(),
                Value = expressions.Value(),
            };
            CompiledInput input = effect.Input;
            reader.Require(
                input.Type != InputType.Predicate
                    && effect.Value.Width == input.Width
                    && (!effect.IsConstant || TableReader.IsWithin(effect.Value.Constant[0], input.ValueCount))
                    && (!effect.Adds || input.Type == InputType.Number),
                "an effect does not suit its input");
            return effect;
        }

        private Postcondition Promise()
        {
            CompiledCondition[] said = SomeConditions();
            reader.Require(
                said.Length > 0
                    && !said[0].Value.ReadsPredicate
                    && !said[0].IsFormula
                    && said.All(condition => condition.Value == said[0].Value),
                "a promise is not about one value that can change");
            return new Postcondition { Conditions = said };
        }

        private int Height(int task, int depth, int[] heights)
        {
            reader.Require(task < heights.Length, "a step or an option is no task");
            reader.Require(
                depth + Math.Max(0, heights[task] - 1) <= CompiledDesign.MaxDepth, "tasks loop or nest too deep");
            if (heights[task] == 0)
            {
                heights[task] = 1
                    + tasks[task].Children.Select(child => Height(child, depth + 1, heights)).DefaultIfEmpty().Max();
            }

            return heights[task];
        }
    }
}
