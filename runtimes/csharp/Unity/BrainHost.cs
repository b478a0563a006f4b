#nullable enable

using System;
using System.Collections.Generic;
using System.IO;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Ponder.Unity
{
    /// <summary>
    /// Runs one brain in a scene. It saves the brain when it is disabled and restores it when it is enabled, so agents
    /// go on through a reload of scripts. A target goes on too if its object is a Unity object.
    /// </summary>
    /// <typeparam name="TSelf">The component of a character.</typeparam>
    public abstract class BrainHost<TSelf> : MonoBehaviour, IResolver<TSelf>
        where TSelf : Component
    {
        [SerializeField]
        private PonderProgram? program = null;

        [SerializeField, Min(0), Tooltip("How long agents may think in a frame.")]
        private float budgetMilliseconds = 1;

#if !PONDER_NO_LIVE
        [SerializeField, Tooltip("Where the Ponder editor attaches, in play mode and development builds. 0 for none.")]
        private int livePort = LiveServer.DefaultPort;

        private LiveServer? live;
#endif

        // Unity keeps private fields of these types through a reload, unless they are readonly.
        private byte[] saved = Array.Empty<byte>();
        private List<string> savedKeys = new();
        private List<Object> savedObjects = new();

        private Scheduler? scheduler;
        private int checksum;

        /// <summary>The brain. It is a new object each time that this is enabled, and so are its agents.</summary>
        public Brain<TSelf> Brain { get; private set; } = null!;

        TSelf? IResolver<TSelf>.FindCharacter(string agentId) => Saved(agentId) as TSelf;

        object? IResolver<TSelf>.FindTarget(string? agentId, string id, string kind) => Saved(Key(agentId, id));

        /// <summary>Registers actions and binds inputs. It is called for each new brain.</summary>
        protected abstract void SetUp();

        /// <summary>Sets one agent's inputs, before each frame.</summary>
        protected abstract void Sense(Agent<TSelf> agent);

        /// <summary>Loads the program, and restores the agents if it has had any.</summary>
        protected virtual void OnEnable()
        {
            if (program == null)
            {
                throw new InvalidOperationException($"{name} has no program: drag a .program file onto it");
            }
            checksum = program.Checksum;
            Brain = new Brain<TSelf>(program.Bytes, program.name);
            Brain.Error += error => Debug.LogException(error.Exception, this);
            SetUp();
            if (saved.Length > 0)
            {
                Brain.Restore(new MemoryStream(saved), this);
            }
            scheduler =
                Scheduler.ByTime(Brain, TimeSpan.FromTicks((long)(budgetMilliseconds * TimeSpan.TicksPerMillisecond)));
#if !PONDER_NO_LIVE
            live = livePort != 0 && Debug.isDebugBuild ? new LiveServer(Brain, livePort) : null;
#endif
        }

        /// <summary>Plays a frame, unless the Ponder editor has paused the agents.</summary>
        protected virtual void Update()
        {
            if (scheduler == null)
            {
                return;
            }
            if (program != null && program.Checksum != checksum)
            {
                checksum = program.Checksum;
                Brain.Swap(program.Bytes, program.name);
            }
            DespawnDestroyed();
            foreach (Agent<TSelf> agent in Brain.Agents)
            {
                Sense(agent);
            }
#if !PONDER_NO_LIVE
            if (live != null && !live.BeginFrame())
            {
                return;
            }
#endif
            scheduler.Update(Time.deltaTime);
        }

        /// <summary>Frees the port, and saves the brain.</summary>
        protected virtual void OnDisable()
        {
#if !PONDER_NO_LIVE
            live?.Dispose();
            live = null;
#endif
            if (scheduler == null)
            {
                return;
            }
            scheduler = null;
            savedKeys = new List<string>();
            savedObjects = new List<Object>();
            foreach (Target target in Brain.Targets)
            {
                Keep(Key(null, target.Id), target.GameObject);
            }
            foreach (Agent<TSelf> agent in Brain.Agents)
            {
                Keep(agent.Id, agent.Self);
                foreach (Target target in agent.Targets)
                {
                    Keep(Key(agent.Id, target.Id), target.GameObject);
                }
            }
            using var bytes = new MemoryStream();
            Brain.Save(bytes);
            saved = bytes.ToArray();
        }

        /// <summary>Forgets the save, which would outlast play mode if the scene were not reloaded.</summary>
        protected virtual void OnDestroy() => saved = Array.Empty<byte>();

        private static string Key(string? agentId, string targetId) => $"{agentId ?? "*"}\n{targetId}";

        private void DespawnDestroyed()
        {
            foreach (Agent<TSelf> agent in Brain.Agents)
            {
                // Unity's own == is true for an object that has been destroyed.
                if (agent.Self == null)
                {
                    agent.Despawn();
                }
            }
        }

        private void Keep(string key, object value)
        {
            if (value is Object kept)
            {
                savedKeys.Add(key);
                savedObjects.Add(kept);
            }
        }

        private Object? Saved(string key) =>
            savedKeys.IndexOf(key) is >= 0 and int position ? savedObjects[position] : null;
    }
}
