#if !PONDER_NO_LIVE
#nullable enable

using System;
using System.Collections;
using System.Collections.Generic;
using System.Diagnostics;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Net;
using System.Net.Sockets;
using System.Security.Cryptography;
using System.Text;
using Ponder.Engine;

namespace Ponder
{
    /// <summary>
    /// Lets the Ponder editor attach to a running game, watch its agents think, send it a design, force a goal and
    /// pause it. It has no thread and never waits for the network. Nothing else refers to this file, and the symbol
    /// <c>PONDER_NO_LIVE</c> leaves it out.
    /// </summary>
    public sealed class LiveServer : IDisposable
    {
        /// <summary>The port on which the editor looks for a game, unless told otherwise.</summary>
        public const int DefaultPort = 7420;

        private const int MaxConnections = 32;
        private readonly Socket listener;
        private readonly string token;
        private readonly List<(string Name, BrainCore Brain)> brains = new();
        private readonly List<Editor> editors = new();
        private bool pausable;
        private bool disposed;
        private int steps;

        /// <summary>
        /// Listens on that port of 127.0.0.1, which only this machine can reach; 0 takes any free one.
        /// </summary>
        /// <exception cref="SocketException">The port is taken.</exception>
        public LiveServer(Brain brain, int port = DefaultPort)
            : this(brain, new IPEndPoint(IPAddress.Loopback, port), "") { }

        /// <summary>
        /// Listens on any address. The token may be empty only on loopback. The link is not encrypted.
        /// </summary>
        public LiveServer(Brain brain, IPEndPoint address, string token)
        {
            if (string.IsNullOrWhiteSpace(token) && !IPAddress.IsLoopback(address.Address))
            {
                throw new ArgumentException($"listening on {address} lets other machines in, so it needs a token");
            }

            this.token = token;
            Add(NameOf(brain.Core), brain);
            listener = new Socket(address.AddressFamily, SocketType.Stream, ProtocolType.Tcp) { Blocking = false };
            try
            {
                listener.Bind(address);
                listener.Listen(MaxConnections);
            }
            catch (SocketException)
            {
                listener.Dispose();
                throw;
            }
            Address = (IPEndPoint)listener.LocalEndPoint;
        }

        /// <summary>Where it listens.</summary>
        public IPEndPoint Address { get; }

        /// <summary>How many editors were attached at the last update.</summary>
        public int Editors => editors.Count(static editor => editor.Frames != null);

        /// <summary>
        /// Whether an editor has the game paused. That ends when any editor resumes it, or that one goes away.
        /// </summary>
        public bool IsPaused => editors.Exists(static editor => editor.HasPaused);

        /// <summary>The id of the agent that was last chosen, in an editor or by <see cref="Select"/>.</summary>
        public string? Selected { get; private set; }

        /// <summary>Serves another brain on the same port. The editor offers each by name.</summary>
        public void Add(string name, Brain brain)
        {
            if (string.IsNullOrWhiteSpace(name) || IndexOfBrain(name) >= 0)
            {
                throw new ArgumentException($"a brain needs a name of its own, which \"{name}\" is not");
            }

            brains.Add((name, brain.Core));
        }

        /// <summary>
        /// Does an <see cref="Update"/>, and returns whether to play this frame. Call it in its place, and editors can
        /// pause.
        /// </summary>
        public bool BeginFrame()
        {
            pausable = true;
            Update();
            bool paused = IsPaused;
            bool admitted = !paused || steps > 0;
            steps = paused ? Math.Max(0, steps - 1) : 0;
            return admitted;
        }

        /// <summary>
        /// Greets editors, obeys them and sends the frames that are due. Call it once a frame, also while the game is
        /// paused.
        /// </summary>
        public void Update()
        {
            if (!disposed && listener.Poll(0, SelectMode.SelectRead))
            {
                Accept();
            }

            for (int i = editors.Count - 1; i >= 0; i--)
            {
                if (!editors[i].Update())
                {
                    editors[i].Dispose();
                    editors.RemoveAt(i);
                }
            }
        }

        /// <summary>Has the attached editors show that agent, as when the user clicks its character.</summary>
        public void Select(Agent agent)
        {
            Selected = agent.Id;
            foreach (Editor editor in
                editors.Where(editor => editor.Frames?.Brain == agent.Core.Brain && editor.Link.HasRoom(2)))
            {
                editor.Link.Send(("type", "select"), ("agent", agent.Id));
            }
        }

        /// <summary>Drops every editor, and frees the port.</summary>
        public void Dispose()
        {
            disposed = true;
            listener.Dispose();
            editors.ForEach(editor => editor.Dispose());
            editors.Clear();
        }

        private static string NameOf(BrainCore brain) =>
            string.IsNullOrWhiteSpace(brain.Design.Tables.Name) ? "A game" : brain.Design.Tables.Name;

        private static double Milliseconds() => Stopwatch.GetTimestamp() * 1000.0 / Stopwatch.Frequency;

        private static Json.Verbatim? DesignOf(BrainCore brain) =>
            brain.Design.Program.DesignText is { Length: > 0 } text
                ? new Json.Verbatim(text.Replace('\n', ' ').Replace('\r', ' '))
                : null;

        private int IndexOfBrain(string name) => brains.FindIndex(brain => Names.Key(brain.Name) == Names.Key(name));

        private void Accept()
        {
            try
            {
                editors.Add(new Editor(this, new Connection(listener.Accept())));
            }
            catch (SocketException)
            {
                // Whoever connected has left again.
                return;
            }
            // Those that connect and say nothing must not lock an editor out.
            if (editors.Count > MaxConnections && editors.Find(static editor => editor.Frames == null) is { } silent)
            {
                silent.Dispose();
                editors.Remove(silent);
            }
        }

        /// <summary>One socket, as lines in and lines out.</summary>
        private sealed class Connection : IDisposable
        {
            private const int RoomBytes = 1 << 20;
            private readonly Socket socket;
            private readonly byte[] received = new byte[1 << 16];
            private readonly Queue<byte[]> leaving = new();
            private MemoryStream line = new();
            private int start;
            private int end;
            private int sent;
            private long waiting;

            public Connection(Socket socket)
            {
                this.socket = socket;
                socket.Blocking = false;
                socket.NoDelay = true;
            }

            public bool IsClosed { get; private set; }

            /// <summary>
            /// The level is 1 for a frame that is due, 2 for what will not be sent again and 3 for an answer.
            /// </summary>
            public bool HasRoom(int level) => waiting < level * RoomBytes;

            public void Send(params (string Key, object? Value)[] fields)
            {
                byte[] bytes = Encoding.UTF8.GetBytes(Json.Write(fields) + "\n");
                leaving.Enqueue(bytes);
                waiting += bytes.Length;
            }

            /// <summary>
            /// Returns the next whole line, or null if there is none yet. It throws if one is longer than the limit.
            /// </summary>
            public string? ReadLine(int limit)
            {
                while (start < end || Receive())
                {
                    int newline = Array.IndexOf(received, (byte)'\n', start, end - start);
                    int count = (newline < 0 ? end : newline) - start;
                    if (line.Length + count > limit)
                    {
                        throw new InvalidDataException($"a message is too large: the limit is {limit} bytes");
                    }

                    line.Write(received, start, count);
                    start += count + 1;
                    if (newline >= 0)
                    {
                        string text = Encoding.UTF8.GetString(line.GetBuffer(), 0, (int)line.Length);
                        line = new MemoryStream();
                        return text;
                    }
                }
                return null;
            }

            public void Flush()
            {
                for (SocketError error = SocketError.Success; leaving.Count > 0 && error == SocketError.Success;)
                {
                    byte[] first = leaving.Peek();
                    sent += socket.Send(first, sent, first.Length - sent, SocketFlags.None, out error);
                    IsClosed |= error is not (SocketError.Success or SocketError.WouldBlock);
                    if (sent == first.Length)
                    {
                        waiting -= leaving.Dequeue().Length;
                        sent = 0;
                    }
                }
            }

            public void Dispose() => socket.Dispose();

            private bool Receive()
            {
                start = 0;
                end = socket.Receive(received, 0, received.Length, SocketFlags.None, out SocketError error);
                IsClosed |= end <= 0 && error != SocketError.WouldBlock;
                return end > 0;
            }
        }

        /// <summary>One editor: its greeting, and its commands.</summary>
        private sealed class Editor : IDisposable
        {
            private const int MaxHelloBytes = 4096;
            private const int MaxMessageBytes = 32 << 20;
            private readonly LiveServer server;
            private string listed = "";
            private double listedAt = double.NegativeInfinity;
            private bool toldPaused;

            /// <summary>
            /// A step is answered once its frame has been played, and what follows it waits until then.
            /// </summary>
            private bool stepping;

            public Editor(LiveServer server, Connection link)
            {
                this.server = server;
                Link = link;
            }

            public Connection Link { get; }

            /// <summary>Null until it has said a valid hello.</summary>
            public Subscription? Frames { get; private set; }

            public bool HasPaused { get; private set; }

            /// <summary>Does what is due, and returns whether the editor is still there.</summary>
            public bool Update()
            {
                bool stays = true;
                try
                {
                    if (Frames == null && Link.ReadLine(MaxHelloBytes) is { } first)
                    {
                        stays = Greet(first);
                    }

                    if (Frames != null)
                    {
                        Serve(Frames);
                    }
                }
                catch (InvalidDataException e)
                {
                    stays = false;
                    if (Frames != null)
                    {
                        Refuse("message", "limit", e.Message);
                    }
                }
                Link.Flush();
                return stays && !Link.IsClosed;
            }

            public void Dispose()
            {
                Frames?.Close();
                Link.Dispose();
            }

            /// <summary>A first line that is no hello gets no answer.</summary>
            private bool Greet(string line)
            {
                (string type, object? protocol, string given, string wanted) hello;
                try
                {
                    var fields = Json.Fields.Parse(line);
                    hello = (
                        Names.Key(fields.Text("type") ?? ""),
                        fields["protocol"],
                        fields.Text("token") ?? "",
                        fields.Text("brain") ?? "");
                }
                catch (FormatException)
                {
                    return false;
                }
                int position = hello.wanted.Length == 0 ? 0 : server.IndexOfBrain(hello.wanted);
                string[] names = server.brains.Select(brain => brain.Name).ToArray();
                if (hello.type != "hello")
                {
                    return false;
                }

                if (hello.protocol is not 1.0)
                {
                    Refuse("hello", "protocol", $"this game speaks protocol 1, not {Json.Write(hello.protocol)}");
                }
                else if (!string.IsNullOrWhiteSpace(server.token)
                    && !CryptographicOperations.FixedTimeEquals(
                        Encoding.UTF8.GetBytes(hello.given), Encoding.UTF8.GetBytes(server.token)))
                {
                    Refuse("hello", "token", "wrong token");
                }
                else if (position < 0)
                {
                    Refuse(
                        "hello",
                        "brain",
                        $"this game has no brain \"{hello.wanted}\"; it has {string.Join(", ", names)}");
                }
                else
                {
                    BrainCore brain = server.brains[position].Brain;
                    bool several = names.Length > 1;
                    Frames = new Subscription(brain, Link);
                    string[] can = server.pausable
                        ? new[] { "program", "pause", "force", "select" }
                        : new[] { "program", "force", "select" };
                    Link.Send(
                        ("type", "hello"),
                        ("protocol", 1),
                        ("game", NameOf(brain)),
                        ("can", can),
                        ("brain", several ? names[position] : null),
                        ("brains", several ? names : null),
                        ("design", DesignOf(brain)));
                }
                return Frames != null;
            }

            private void Serve(Subscription frames)
            {
                if (stepping)
                {
                    stepping = false;
                    Confirm("step");
                }
                for (double until = Milliseconds() + Subscription.BudgetMilliseconds;
                    !stepping && Link.HasRoom(3) && Link.ReadLine(MaxMessageBytes) is { } line;)
                {
                    Answer(line, frames);
                    if (Milliseconds() > until)
                    {
                        break;
                    }
                }
                if (toldPaused != server.IsPaused && !stepping && Link.HasRoom(2))
                {
                    toldPaused = !toldPaused;
                    Link.Send(("type", "status"), ("paused", toldPaused));
                    frames.Hurry();
                }
                if (Milliseconds() - listedAt >= 1000 && Link.HasRoom(1))
                {
                    ListAgents(frames.Brain);
                }

                frames.SendDue();
            }

            private void Answer(string line, Subscription frames)
            {
                if (string.IsNullOrWhiteSpace(line))
                {
                    return;
                }

                string type = "message";
                try
                {
                    var message = Json.Fields.Parse(line);
                    type = Names.Key(message.Text("type") ?? type);
                    Obey(type, message, frames);
                }
                catch (FormatException e)
                {
                    Refuse(type, "unreadable", e.Message);
                }
                catch (DesignException e)
                {
                    Refuse(type, type == "force" ? "goal" : "mismatch", e.Message);
                }
                catch (InvalidOperationException e)
                {
                    // The game updates its server from within an action or a listener.
                    Refuse(type, "busy", e.Message);
                }
            }

            private void Obey(string type, Json.Fields message, Subscription frames)
            {
                switch (type)
                {
                    case "watch":
                        frames.Watch(message);
                        break;
                    case "select":
                        server.Selected = message.Text("agent");
                        break;
                    case "program":
                        frames.Brain.Swap(Load(message.Text("program") ?? ""));
                        Confirm(type);
                        break;
                    case "design":
                        Refuse(type, "unsupported", "this game takes compiled programs, which a newer editor sends");
                        break;
                    case "force":
                        Force(frames.Brain, message.Text("agent") ?? "", message.Text("task"), message.Text("target"));
                        break;
                    case "pause" or "resume" or "step":
                        PauseOrResume(type);
                        break;
                }
            }

            private static LoadedDesign Load(string base64)
            {
                try
                {
                    return new LoadedDesign("the design", Convert.FromBase64String(base64));
                }
                catch (DesignException e)
                {
                    throw new FormatException(e.Message);
                }
            }

            private void Force(BrainCore brain, string id, string? goal, string? target)
            {
                if (brain.Roster.Find(id) is not { } agent)
                {
                    Refuse("force", "agent", $"there is no agent \"{id}\"");
                    return;
                }
                if (goal == null)
                {
                    agent.Release(ForcedGoal.Editor);
                }
                else
                {
                    agent.Force(new ForcedGoal(goal, target, ForcedGoal.Editor));
                }

                Confirm("force");
            }

            private void PauseOrResume(string type)
            {
                if (!server.pausable)
                {
                    Refuse(
                        type,
                        "unsupported",
                        "this game cannot be paused, as its loop does not call LiveServer.BeginFrame");
                    return;
                }
                if (type == "resume")
                {
                    server.editors.ForEach(static editor => editor.HasPaused = false);
                }
                else
                {
                    HasPaused |= type == "pause" || !server.IsPaused;
                }

                stepping = type == "step";
                if (stepping)
                {
                    server.steps++;
                }
                else
                {
                    Confirm(type);
                }
            }

            private void ListAgents(BrainCore brain)
            {
                listedAt = Milliseconds();
                string agents = Json.Write(
                    brain.Roster.All.Select(
                        agent =>
                            Json.Object(
                                ("id", agent.Id),
                                ("name", agent.Name),
                                ("profile", agent.Profile.Name),
                                ("task", agent.Active.Goal?.Name))));
                if (agents != listed)
                {
                    listed = agents;
                    Link.Send(("type", "agents"), ("agents", new Json.Verbatim(agents)));
                }
            }

            private void Refuse(string type, string code, string why) =>
                Link.Send(("type", "error"), ("for", type), ("code", code), ("message", why));

            private void Confirm(string type)
            {
                Link.Send(("type", "ok"), ("for", type));
                Frames?.Hurry();
            }
        }

        /// <summary>The frames that one editor has asked for. None is made unless there is room to send it.</summary>
        private sealed class Subscription
        {
            public const double BudgetMilliseconds = 2;

            private const int MaxEvents = 200;
            private readonly Connection link;
            private readonly Dictionary<AgentCore, Feed> feeds = new();
            private AgentCore[] agents = Array.Empty<AgentCore>();
            private LoadedDesign told;
            private string? watched;
            private double every;
            private double? others;
            private bool switches;
            private int turn;

            public Subscription(BrainCore brain, Connection link)
            {
                Brain = brain;
                this.link = link;
                told = brain.Design;
                brain.Events.Observers += Observe;
            }

            public BrainCore Brain { get; }

            public void Close() => Brain.Events.Observers -= Observe;

            public void Watch(Json.Fields watch)
            {
                (watched, every, others, switches) = (
                    watch.Text("agent"),
                    watch.Number("every") ?? 1000,
                    watch.Number("others"),
                    watch["switches"] is true);
                Forget();
                foreach (Feed feed in feeds.Values)
                {
                    feed.Due = 0;
                }
            }

            /// <summary>
            /// Makes the next frame of the chosen agent due at once, to show what a command has done.
            /// </summary>
            public void Hurry()
            {
                foreach ((AgentCore agent, Feed feed) in feeds)
                {
                    feed.Due = IsChosen(agent) ? 0 : feed.Due;
                }
            }

            /// <summary>
            /// Serves the chosen agent first, then the crowd in turn, so that running out of time leaves nobody out for
            /// long.
            /// </summary>
            public void SendDue()
            {
                if (link.HasRoom(1))
                {
                    SendDesignIfSwapped();
                }

                if (agents != Brain.Roster.All)
                {
                    agents = Brain.Roster.All;
                    Forget();
                }
                double now = Milliseconds();
                AgentCore? chosen = watched == null ? null : Brain.Roster.Find(watched);
                if (chosen != null && link.HasRoom(1))
                {
                    SendIfDue(chosen, now);
                }

                for (int i = 0; (others != null || watched == "*") && i < agents.Length && link.HasRoom(1); i++)
                {
                    turn %= agents.Length;
                    AgentCore agent = agents[turn++];
                    if (agent != chosen && SendIfDue(agent, now) && Milliseconds() - now > BudgetMilliseconds)
                    {
                        return;
                    }
                }
            }

            private static Dictionary<string, object?> State(CompiledDesign design, Blackboard board, bool ofTarget) =>
                design.Inputs.Where(
                    input =>
                        input.OfTarget == ofTarget
                            && input.Source is not (InputSource.TargetKind or InputSource.Formula)).ToDictionary(
                                input => ofTarget ? input.Name.Trim()["target.".Length..] : input.Name,
                                input => Value(input, board));

            private static object? Value(CompiledInput input, Blackboard board)
            {
                double[] numbers = Enumerable.Range(input.Slot, input.Width).Select(slot => board[slot]).ToArray();
                if (numbers.Any(double.IsNaN))
                {
                    return null;
                }

                return input.Type switch
                {
                    InputType.Number => numbers[0],
                    InputType.Vector => numbers,
                    InputType.Choice => input.Options.ElementAtOrDefault((int)numbers[0]),
                    _ => numbers[0] != 0,
                };
            }

            private static List<object> Steps(PlanCursor cursor, out int? running)
            {
                var steps = new List<object>();
                var within = new List<string>();
                running = null;
                for (int node = 0; node < cursor.Plan.Count; node++)
                {
                    CompiledTask task = cursor.TaskAt(node);
                    within.Truncate(cursor.Plan.Depth(node));
                    running = node == cursor.Step ? steps.Count : running;
                    if (task.Kind == TaskKind.Simple)
                    {
                        steps.Add(
                            Json.Object(
                                ("task", task.Name),
                                ("within", within.ToArray()),
                                ("target", cursor.Plan.Target(node)?.Id)));
                    }

                    within.Add(task.Name);
                }
                return steps;
            }

            private static string Word(EventKind kind) => kind switch
            {
                EventKind.Switch => "switch",
                EventKind.Success => "success",
                EventKind.Failure => "failure",
                EventKind.Fallback => "fallback",
                _ => "note",
            };

            private void Observe(AgentEvent happened, bool beforeSwitch)
            {
                if (Period(happened.Core) == null)
                {
                    return;
                }

                Feed feed = FeedOf(happened.Core);
                if (feed.Events.Count == MaxEvents)
                {
                    feed.Events.Dequeue();
                }

                feed.Events.Enqueue(happened);
                if (beforeSwitch && switches && link.HasRoom(2))
                {
                    Send(happened.Core, feed);
                }
            }

            private bool SendIfDue(AgentCore agent, double now)
            {
                Feed feed = FeedOf(agent);
                if (now < feed.Due)
                {
                    return false;
                }
                // Keep the period steady, but never send a burst to make up for a stall.
                double period = Period(agent) ?? 0;
                feed.Due = (now - feed.Due < period / 2 ? feed.Due : now) + period;
                SendFresh(agent, feed);
                return true;
            }

            private void SendFresh(AgentCore agent, Feed feed) => agent.Look(() => Send(agent, feed));

            private void Send(AgentCore agent, Feed feed)
            {
                SendDesignIfSwapped();
                CompiledDesign design = Brain.Design.Tables;
                TargetCore[] ranked = agent.Perception.Targets.Ranked;
                object state = State(design, agent.Board, false);
                object[] targets = ranked.Select(
                    target =>
                        Json.Object(
                            ("id", target.Id),
                            ("kind", target.Kind),
                            ("state", State(design, target.Board, true)),
                            ("taken", target.Board.IsTaken ? true : null),
                            ("gone", target.Board.IsGone ? true : null))).ToArray<object>();
                object? current = agent.Active.Goal is { } goal
                    ? Json.Object(("task", goal.Name), ("target", agent.Runner.Target?.Id))
                    : null;
                object cooling = agent.Timers.Cooling()
                    .Select(row => Json.Object(("task", design.Tasks[row.Task].Name), ("target", row.Target)));
                object claims = ranked.Select(target => target.Id)
                    .Distinct()
                    .Where(id => Brain.Claims.Holders(id) != null)
                    .Select(
                        id =>
                            Json.Object(
                                ("target", id), ("agents", Brain.Claims.Holders(id)!.Select(holder => holder.Id))));
                object events = feed.Events.Select(
                    each =>
                        Json.Object(
                            ("time", each.Time),
                            ("kind", Word(each.Kind)),
                            ("task", each.Task),
                            ("target", each.Target?.Id),
                            ("text", each.Text)));
                link.Send(
                    ("type", "frame"),
                    ("agent", agent.Id),
                    ("time", agent.Timers.Now),
                    ("profile", agent.Profile.Name),
                    ("traits", agent.Profile.Traits),
                    ("state", state),
                    ("targets", targets),
                    ("current", current),
                    ("cooling", cooling),
                    ("plan", Steps(agent.Runner.Cursor, out int? running)),
                    ("step", running),
                    ("during", agent.Runner.During.TaskNames),
                    ("claims", claims),
                    ("forced", agent.Active.Forced),
                    ("events", events));
                feed.Events.Clear();
            }

            /// <summary>It goes ahead of any frame that was made under it.</summary>
            private void SendDesignIfSwapped()
            {
                if (told != Brain.Design)
                {
                    told = Brain.Design;
                    if (DesignOf(Brain) is { } design)
                    {
                        link.Send(("type", "design"), ("design", design));
                    }
                }
            }

            private void Forget()
            {
                foreach (AgentCore agent in
                    feeds.Keys.Where(agent => agent.Despawned || Period(agent) == null).ToArray())
                {
                    feeds.Remove(agent);
                }
            }

            private Feed FeedOf(AgentCore agent) => feeds[agent] = feeds.GetValueOrDefault(agent) ?? new Feed();

            /// <summary>Returns the milliseconds between the agent's frames, or null if it is not watched.</summary>
            private double? Period(AgentCore agent) => IsChosen(agent) ? every : others;

            private bool IsChosen(AgentCore agent) => watched == "*" || watched == agent.Id;

            /// <summary>When one agent's next frame is due, and the events that it will carry.</summary>
            private sealed class Feed
            {
                public readonly Queue<AgentEvent> Events = new();
                public double Due;
            }
        }
    }

    /// <summary>The JSON of the live link. What it cannot read is a <see cref="FormatException"/>.</summary>
    internal sealed class Json
    {
        private const int MaxDepth = 64;
        private const string Escapable = "\"\\\b\f\n\r\t";
        private const string EscapeLetters = "\"\\bfnrt";
        private readonly string text;
        private int at;

        private Json(string text)
        {
            this.text = text;
        }

        /// <summary>Returns the fields of an object to write. Those that are null are left out.</summary>
        public static (string Key, object? Value)[] Object(params (string Key, object? Value)[] fields) => fields;

        public static string Write(object? value) => value switch
        {
            null => "null",
            bool flag => flag ? "true" : "false",
            int whole => whole.ToString(CultureInfo.InvariantCulture),
            double number when double.IsInfinity(number) => number > 0 ? "\"inf\"" : "\"-inf\"",
            double number => double.IsNaN(number) ? "null" : number.ToString("R", CultureInfo.InvariantCulture),
            string words => $"\"{string.Concat(words.Select(Escaped))}\"",
            Verbatim json => json.Text,
            (string Key, object? Value)[] fields => WriteObject(fields.Where(field => field.Value != null)),
            Dictionary<string, object?> entries => WriteObject(entries.Select(entry => (entry.Key, entry.Value))),
            _ => $"[{string.Join(", ", ((IEnumerable)value).Cast<object?>().Select(Write))}]",
        };

        private static string WriteObject(IEnumerable<(string Key, object? Value)> fields) =>
            "{" + string.Join(", ", fields.Select(field => $"{Write(field.Key)}: {Write(field.Value)}")) + "}";

        private static string Escaped(char letter) =>
            Escapable.IndexOf(letter) is >= 0 and int position
                ? "\\" + EscapeLetters[position]
                : letter < ' ' ? $"\\u{(int)letter:X4}" : letter.ToString();

        private object? Value(int depth)
        {
            Require(depth < MaxDepth, "it is nested too deep");
            if (Take('{'))
            {
                var fields = new Fields();
                for (bool more = !Take('}'); more; more = More('}'))
                {
                    Require(Take('"'), "a key must be in quotes");
                    string key = RestOfText();
                    Require(Take(':'), "a colon is missing");
                    fields[key] = Value(depth + 1);
                }
                return fields;
            }
            if (Take('['))
            {
                var items = new List<object?>();
                for (bool more = !Take(']'); more; more = More(']'))
                {
                    items.Add(Value(depth + 1));
                }

                return items;
            }
            return Take('"') ? RestOfText() : Word();
        }

        private object? Word()
        {
            int start = at;
            while (at < text.Length && (char.IsLetterOrDigit(text[at]) || text[at] is '-' or '+' or '.'))
            {
                at++;
            }

            string word = text[start..at];
            bool isNumber = double.TryParse(word, NumberStyles.Float, CultureInfo.InvariantCulture, out double number);
            Require(isNumber || word is "true" or "false" or "null", "a value is missing");
            return isNumber ? number : word == "null" ? null : word == "true";
        }

        private string RestOfText()
        {
            var read = new StringBuilder();
            for (char next = Next(); next != '"'; next = Next())
            {
                read.Append(next == '\\' ? Unescaped(Next()) : next);
            }

            return read.ToString();
        }

        private char Unescaped(char letter)
        {
            if (letter == 'u')
            {
                return (char)ushort.Parse(
                    new[] { Next(), Next(), Next(), Next() },
                    NumberStyles.AllowHexSpecifier,
                    CultureInfo.InvariantCulture);
            }

            int position = EscapeLetters.IndexOf(letter);
            Require(position >= 0 || letter == '/', "an escape is not known");
            return position >= 0 ? Escapable[position] : letter;
        }

        private char Next()
        {
            Require(at < text.Length, "it is cut short");
            return text[at++];
        }

        private bool More(char closer)
        {
            bool more = Take(',');
            Require(more || Take(closer), "a comma or a closing bracket is missing");
            return more;
        }

        private bool Take(char wanted)
        {
            while (at < text.Length && text[at] is <= ' ' or '\ufeff')
            {
                at++;
            }

            bool found = at < text.Length && text[at] == wanted;
            at += found ? 1 : 0;
            return found;
        }

        private void Require(bool sound, string fault)
        {
            if (!sound)
            {
                throw new FormatException($"it is not JSON: {fault}, at character {at + 1}");
            }
        }

        /// <summary>Text that is JSON already.</summary>
        internal sealed class Verbatim
        {
            public Verbatim(string text)
            {
                Text = text;
            }

            public string Text { get; }
        }

        /// <summary>An object that has been read. Its keys match in any letter case.</summary>
        internal sealed class Fields
        {
            public List<(string Key, object? Value)> Entries { get; } = new();

            public object? this[string key]
            {
                get => IndexOf(key) is >= 0 and int position ? Entries[position].Value : null;
                set => Entries.Add((key, value));
            }

            public static Fields Parse(string line)
            {
                var json = new Json(line);
                object? value = json.Value(0);
                json.Require(!json.Take(',') && json.at == line.Length, "more follows the first value");
                return value as Fields ?? throw new FormatException("a message must be an object in { }");
            }

            public bool Has(string key) => IndexOf(key) >= 0;

            /// <summary>An id may be written as a number.</summary>
            public string? Text(string key) =>
                this[key] is double number
                    ? Write(number)
                    : this[key] is null or string
                        ? (string?)this[key]
                        : throw new FormatException($"\"{key}\" must be text");

            public double? Number(string key) =>
                this[key] is null or double
                    ? (double?)this[key]
                    : throw new FormatException($"\"{key}\" must be a number");

            private int IndexOf(string key) =>
                Entries.FindLastIndex(entry => entry.Key.Equals(key, StringComparison.OrdinalIgnoreCase));
        }
    }
}
#endif
