#nullable enable

using System;
using System.Collections.Generic;
using System.Linq;

namespace Ponder.Engine
{
    /// <summary>Reads the tables of a program that score: terms, picks, goals, profiles and traits.</summary>
    internal sealed class GoalReader
    {
        private const double Max = double.MaxValue;
        private readonly FieldReader reader;
        private readonly ExpressionReader expressions;
        private readonly int kinds;
        private readonly List<(Term Term, int Depth, long Size)> terms = new();
        private long considerations;

        /// <summary>Reads the table of terms.</summary>
        public GoalReader(FieldReader reader, ExpressionReader expressions, int kinds)
        {
            this.reader = reader;
            this.expressions = expressions;
            this.kinds = kinds;
            reader.List(terms, () => reader.Flag() ? ReadBranch() : ReadLeaf());
        }

        public CompiledGoal[] Goals(CompiledTask[] tasks)
        {
            considerations = 0;
            CompiledGoal[] goals = reader.List(() => Goal(tasks));
            for (int i = 1; i < goals.Length; i++)
            {
                reader.Require(goals[i - 1].Task < goals[i].Task, "goals are out of order");
            }

            return goals;
        }

        public CompiledProfile Profile(CompiledTask[] tasks, Func<Defaults> state)
        {
            var profile = new CompiledProfile
            {
                Name = reader.Text(),
                Variety = reader.Number(0, 1, "a variety"),
                Tasks = reader.Flag() ? reader.Indices(tasks.Length) : null,
                Changed = Goals(tasks),
            };
            considerations = 0;
            for (int left = reader.Count(8); left > 0; left--)
            {
                profile.PickScores[reader.Below(tasks.Length)] = Group();
            }

            profile.Defaults = state();
            return profile;
        }

        public CompiledPick Pick()
        {
            var pick = new CompiledPick
            {
                Score = Group(),
                Kinds = reader.Indices(kinds),
                Most = reader.UpTo(CompiledPick.MaxCandidates),
                Claims = reader.Flag(),
            };
            reader.Require(pick.Most > 0, "a pick has no candidates");
            return pick;
        }

        public CompiledTrait Trait(int tasks)
        {
            var trait = new CompiledTrait { Name = reader.Text(), Tasks = reader.Indices(tasks) };
            for (int left = reader.Count(12); left > 0; left--)
            {
                trait.Multipliers[reader.Below(tasks)] = reader.Number(0, Max, "a multiplier");
            }

            return trait;
        }

        private Branch Group()
        {
            (Term term, _, long size) = reader.OneOf(terms);
            reader.Require(term is Branch, "a goal or a pick lacks its group");
            considerations += size;
            reader.Require(considerations <= CompiledDesign.MaxConsiderations, "there are too many considerations");
            return (Branch)term;
        }

        private CompiledGoal Goal(CompiledTask[] tasks)
        {
            CompiledTask task = reader.OneOf(tasks);
            reader.Require(task.IsGoal, "a goal lacks its task");
            Branch score = Group();
            bool targeted = reader.Flag();
            return new CompiledGoal
            {
                Task = task.Index,
                Score = score,
                Targeted = targeted,
                Kinds = reader.Indices(targeted ? kinds : 0),
                Claims = reader.Flag(),
                Weight = reader.Number(0, Max, "a weight"),
                Multiplier = reader.Number(0, Max, "a multiplier"),
                Priority = reader.Integer(),
                MinScore = reader.Number(-Max, Max, "a minScore"),
                Momentum = reader.Number(0, Max, "a momentum"),
                Cooldown = reader.Number(0, Max, "a cooldown"),
                Retry = reader.Number(0, Max, "a retry"),
            };
        }

        private (Term, int, long) ReadLeaf() => (new Leaf { Value = expressions.Scalar(), Curve = Curve() }, 0, 1);

        private (Term, int, long) ReadBranch()
        {
            var branch = new Branch
            {
                Combiner = (Combiner)reader.UpTo((int)Combiner.Max),
                Members = new CompiledMember[reader.Count(16)],
            };
            int depth = 0;
            long size = 0;
            for (int i = 0; i < branch.Members.Length; i++)
            {
                (Term Term, int Depth, long Size) member = reader.OneOf(terms);
                branch.Members[i] = new CompiledMember(member.Term, reader.Number(double.Epsilon, Max, "a weight"));
                branch.TotalWeight += branch.Members[i].Weight;
                // Where it stood as the group was written matters only to the editor.
                reader.Natural();
                depth = Math.Max(depth, member.Depth);
                size += Math.Max(1, member.Size);
            }
            reader.Require(depth < CompiledDesign.MaxDepth, "groups are nested too deep");
            reader.Require(size <= CompiledDesign.MaxConsiderations, "a group has too many considerations");
            branch.Curve = reader.Flag() ? Curve() : null;
            return (branch, depth + 1, size);
        }

        private CompiledCurve Curve()
        {
            var curve = new CompiledCurve
            {
                Type = (CurveType)reader.UpTo((int)CurveType.Iaus),
                Low = reader.Number(0, 1, "a score"),
                High = reader.Number(0, 1, "a score"),
                Parameters = reader.Numbers(),
            };
            double[] p = curve.Parameters;
            bool suits = curve.Type switch
            {
                CurveType.Step => p.Length == 1,
                CurveType.Linear => p.Length == 2,
                CurveType.Power => p.Length == 3 && p[2] > 0,
                CurveType.Logistic => p.Length == 2 && p[1] != 0,
                CurveType.Gaussian or CurveType.Decay => p.Length == 2 && p[1] > 0,
                CurveType.Points => p.Length >= 3 && p.Length % 2 == 1,
                CurveType.Table => p.Length >= 1,
                _ => p.Length == 7 && TableReader.IsWithin(p[6], 6),
            };
            reader.Require(suits && p.All(double.IsFinite), "parameters do not suit their curve");
            return curve;
        }
    }
}
