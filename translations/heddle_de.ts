<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>Tiled GEMM</source>
        <translation>GEMM in Kacheln</translation>
    </message>
    <message>
        <source>One template at several tile sizes. Compare two sizes to see how registers limit occupancy, or let the tuner choose.</source>
        <translation>Ein Template mit mehreren Kachelgrößen. Vergleichen Sie, wie Register die Belegung begrenzen, oder lassen Sie den Tuner wählen.</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>Atomics in LDS and in global memory, with integer results that must match exactly.</source>
        <translation>Atomics im LDS und im globalen Speicher, mit ganzzahligen Ergebnissen, die genau stimmen müssen.</translation>
    </message>
    <message>
        <source>Memory plan of a chain</source>
        <translation>Speicherplan einer Kette</translation>
    </message>
    <message>
        <source>Five kernels in a row. Run &gt; Plan the buffers packs their buffers into one block of memory and runs them there.</source>
        <translation>Fünf Kernel in Folge. Ausführen &gt; Puffer planen legt ihre Puffer in einen Speicherblock und führt die Kernel darin aus.</translation>
    </message>
    <message>
        <source>Reduction</source>
        <translation>Reduktion</translation>
    </message>
    <message>
        <source>Wave shuffles compared with a tree in LDS, as a chain of two launches. Most barrier waits disappear.</source>
        <translation>Wave-Shuffles im Vergleich mit einem Baum im LDS, als Kette zweier Starts. Das meiste Warten an Barrieren entfällt.</translation>
    </message>
    <message>
        <source>Softmax</source>
        <translation>Softmax</translation>
    </message>
    <message>
        <source>Half precision, shuffles and device math. Both loops wait for each load before they issue the next.</source>
        <translation>Halbe Genauigkeit, Shuffles und Mathefunktionen. Beide Schleifen warten jeden Load ab, bevor sie den nächsten starten.</translation>
    </message>
    <message>
        <source>Spills</source>
        <translation>Spills</translation>
    </message>
    <message>
        <source>A kernel with more live values than the registers it may use. One attribute removes every spill.</source>
        <translation>Ein Kernel mit mehr lebenden Werten, als er Register nutzen darf. Ein Attribut beseitigt alle Spills.</translation>
    </message>
    <message>
        <source>Stencil</source>
        <translation>Stencil</translation>
    </message>
    <message>
        <source>Struct arguments, __constant__ weights and dynamic LDS. Change TILE in the launch and the occupancy follows.</source>
        <translation>Struct-Argumente, __constant__-Gewichte und dynamisches LDS. Ändern Sie TILE im Start, und die Belegung ändert sich mit.</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>Transponieren</translation>
    </message>
    <message>
        <source>A transpose through an LDS tile, compared with a direct copy. Four loads overlap instead of waiting one by one.</source>
        <translation>Transponieren über eine Kachel im LDS, verglichen mit direktem Kopieren. Vier Loads überlappen, statt einzeln zu warten.</translation>
    </message>
    <message>
        <source>the bundled file {} is missing</source>
        <translation>die mitgelieferte Datei {0} fehlt</translation>
    </message>
    <message>
        <source>there is no example &apos;{}&apos;; the examples are {}</source>
        <translation>es gibt kein Beispiel &apos;{0}&apos;; die Beispiele sind {1}</translation>
    </message>
    <message>
        <source>{}: has no source and no report, so it cannot be the baseline of a kernel</source>
        <translation>{0}: hat weder Quelltext noch Bericht und kann daher nicht die Basis eines Kernels sein</translation>
    </message>
    <message>
        <source>{}: {}</source>
        <translation>{0}: {1}</translation>
    </message>
    <message>
        <source>{}: is {}, but the baseline of a plan must be a plan or a graph</source>
        <translation>{0}: ist {1}, aber die Basis eines Plans muss ein Plan oder ein Graph sein</translation>
    </message>
    <message>
        <source>{}: a workspace cannot contain another workspace</source>
        <translation>{0}: Ein Arbeitsbereich kann keinen anderen Arbeitsbereich enthalten</translation>
    </message>
    <message>
        <source>Look into </source>
        <translation>Untersuchen Sie </translation>
    </message>
    <message>
        <source>This kernel takes {:.0f}% of the trace. Analyse its source or its binary together with the trace, to get advice that is weighted by this share.</source>
        <translation>Dieser Kernel macht {0}% des Traces aus. Analysieren Sie seinen Quelltext oder seine Binärdatei zusammen mit dem Trace, um Vorschläge zu erhalten, die nach diesem Anteil gewichtet sind.</translation>
        <extra-po-flags>c-format</extra-po-flags>
    </message>
    <message>
        <source>A trace alone does not show what could be saved.</source>
        <translation>Ein Trace allein zeigt nicht, was sich sparen ließe.</translation>
    </message>
    <message>
        <source>it reaches {:.0f}% of the bandwidth</source>
        <translation>es erreicht {0}% der Bandbreite</translation>
        <extra-po-flags>c-format</extra-po-flags>
    </message>
    <message>
        <source> and {:.0f}% of the arithmetic peak</source>
        <translation> und {0}% der Rechenspitze</translation>
        <extra-po-flags>c-format</extra-po-flags>
    </message>
    <message>
        <source>This file has no results: it failed to load or to compile, or is still being processed.</source>
        <translation>Diese Datei hat keine Ergebnisse: Das Laden oder Kompilieren schlug fehl oder läuft noch.</translation>
    </message>
    <message>
        <source>is not one of the sources</source>
        <translation>ist keine der Quellen</translation>
    </message>
    <message>
        <source>must not be empty</source>
        <translation>darf nicht leer sein</translation>
    </message>
    <message>
        <source>Tried on a GPU, this change saved {:.0f}% of the kernel&apos;s time.</source>
        <translation>Auf einer GPU getestet, sparte diese Änderung {0}% der Zeit des Kernels.</translation>
        <extra-po-flags>c-format</extra-po-flags>
    </message>
    <message>
        <source> from </source>
        <translation> aus </translation>
    </message>
    <message>
        <source>By a rule of thumb{}, the saving is {:.0f}% of the kernel&apos;s time.</source>
        <translation>Nach einer Faustregel{0} ergibt sich eine Ersparnis von {1}% der Zeit des Kernels.</translation>
        <extra-po-flags>c-format</extra-po-flags>
    </message>
    <message>
        <source> The kernel appears in no open trace, so the gain for the whole program is unknown.</source>
        <translation> Der Kernel kommt in keinem offenen Trace vor, daher ist der Gewinn für das ganze Programm unbekannt.</translation>
    </message>
    <message>
        <source> The kernel takes {:.1f}% of the time in {}.</source>
        <translation> Der Kernel braucht {0}% der Zeit in {1}.</translation>
        <extra-po-flags>c-format</extra-po-flags>
    </message>
    <message>
        <source>the launch has no memory profile, or the device&apos;s peak rates were not measured</source>
        <translation>der Start hat kein Speicherprofil, oder die Spitzenwerte des Geräts wurden nicht gemessen</translation>
    </message>
    <message>
        <source>, and the peak rate for {} was not measured</source>
        <translation>, und die Rechenspitze für {0} wurde nicht gemessen</translation>
    </message>
    <message>
        <source> The run had a fault: {}.</source>
        <translation> Es trat ein Fehler auf: {0}.</translation>
    </message>
    <message>
        <source>This run was not timed.</source>
        <translation>Die Zeit dieses Laufs wurde nicht gemessen.</translation>
    </message>
    <message>
        <source>This run was on the CPU executor, which gives no GPU time.</source>
        <translation>Dieser Lauf fand auf dem CPU-Executor statt, der keine GPU-Zeit liefert.</translation>
    </message>
    <message>
        <source>Give {} more workgroups</source>
        <translation>{0} braucht mehr Workgroups</translation>
    </message>
    <message>
        <source>The grid has a workgroup count of {}, but {} has {} compute units, so some of them stay idle. Share the work out more finely, or run this kernel beside others.</source>
        <translation>Die Zahl der Workgroups im Grid ist {0}, aber {1} hat {2} Compute Units, daher bleiben einige untätig. Teilen Sie die Arbeit feiner auf, oder lassen Sie diesen Kernel neben anderen laufen.</translation>
    </message>
    <message>
        <source>This assumes that the kernel&apos;s time, apart from a fixed 2 µs, falls in proportion as more compute units get work.</source>
        <translation>Dabei wird angenommen, dass die Zeit des Kernels, bis auf feste 2 µs, in dem Maß sinkt, wie mehr Compute Units Arbeit bekommen.</translation>
    </message>
    <message>
        <source>Go back to the baseline</source>
        <translation>Zur Basis zurückkehren</translation>
    </message>
    <message>
        <source>The baseline gives the same outputs, and takes {} where this version takes {}.</source>
        <translation>Die Basis liefert dieselben Ausgaben und braucht {0}, diese Version dagegen {1}.</translation>
    </message>
    <message>
        <source>Both versions were timed in the same run.</source>
        <translation>Beide Versionen wurden im selben Lauf gemessen.</translation>
    </message>
    <message>
        <source>The run takes {} on {}.{}</source>
        <translation>Der Lauf dauert {0} auf {1}.{2}</translation>
    </message>
    <message>
        <source>{}, in {}</source>
        <translation>{0}, in {1}</translation>
    </message>
    <message>
        <source>Kernels for {}: {}. </source>
        <translation>Kernel für {0}: {1}. </translation>
    </message>
    <message>
        <source>Suggestions: {}.</source>
        <translation>Vorschläge: {0}.</translation>
    </message>
    <message>
        <source>it was not timed</source>
        <translation>die Zeit wurde nicht gemessen</translation>
    </message>
    <message>
        <source>the matrix fits in the cache, so memory bandwidth is not the limit</source>
        <translation>die Matrix passt in den Cache, daher ist die Speicherbandbreite nicht der Engpass</translation>
    </message>
    <message>
        <source>Multiply {} as {} on {}</source>
        <translation>Multiplizieren Sie {0} als {1} auf {2}</translation>
    </message>
    <message>
        <source>A product takes {} in this format, and {} with CSR. Converting takes {}, which pays off after {} products.</source>
        <translation>Ein Produkt braucht in diesem Format {0}, mit CSR {1}. Die Umwandlung braucht {2}, was sich nach {3} Produkten lohnt.</translation>
    </message>
    <message>
        <source>The saving is per product. The results of both formats were checked against those of the Eigen library.</source>
        <translation>Die Ersparnis gilt je Produkt. Die Ergebnisse beider Formate wurden mit denen der Bibliothek Eigen verglichen.</translation>
    </message>
    <message>
        <source>Multiply {} on {}</source>
        <translation>Multiplizieren Sie {0} auf {1}</translation>
    </message>
    <message>
        <source>{} takes {} on this device, and the fastest format on the CPU takes {}. The matrix and the vectors must stay on the device.</source>
        <translation>{0} braucht auf diesem Gerät {1}, das schnellste Format auf der CPU {2}. Matrix und Vektoren müssen auf dem Gerät bleiben.</translation>
    </message>
    <message>
        <source>The saving is per product, and does not count copies to or from the device.</source>
        <translation>Die Ersparnis gilt je Produkt; Kopien zum oder vom Gerät sind nicht mitgezählt.</translation>
    </message>
    <message>
        <source>Store {} as {}</source>
        <translation>Speichern Sie {0} als {1}</translation>
    </message>
    <message>
        <source>The matrix takes {} in this format, and {} as CSR.</source>
        <translation>Die Matrix belegt in diesem Format {0}, als CSR {1}.</translation>
    </message>
    <message>
        <source>Counted from the matrix&apos;s own structure.</source>
        <translation>An der Struktur der Matrix selbst gezählt.</translation>
    </message>
    <message>
        <source>{} × {}, {}, with {} non-zeros. Smallest as {}.</source>
        <translation>{0} × {1}, {2}, mit {3} Nichtnullen. Am kleinsten als {4}.</translation>
    </message>
    <message>
        <source> Fastest on {} as {}.</source>
        <translation> Am schnellsten auf {0} als {1}.</translation>
    </message>
    <message>
        <source>The size of the arena is unknown, because the size of a buffer is unknown.</source>
        <translation>Die Größe der Arena ist unbekannt, weil die Größe eines Puffers unbekannt ist.</translation>
    </message>
    <message>
        <source>The size of the arena is unknown until the symbol {} is bound to a value.</source>
        <translation>Die Größe der Arena ist unbekannt, bis das Symbol {0} an einen Wert gebunden ist.</translation>
    </message>
    <message>
        <source>Place the buffers of {} in one arena</source>
        <translation>Legen Sie die Puffer von {0} in eine Arena</translation>
    </message>
    <message>
        <source>Fuse {} at {}</source>
        <translation>Fusionieren Sie {0} bei {1}</translation>
    </message>
    <message>
        <source>The saving is in bytes of memory traffic, as a share of the traffic of writing and reading each buffer once.</source>
        <translation>Gespart werden übertragene Bytes, als Anteil dessen, was einmaliges Schreiben und Lesen jedes Puffers überträgt.</translation>
    </message>
    <message>
        <source>Buffers: {}, in an arena of {}.</source>
        <translation>Puffer: {0}, in einer Arena von {1}.</translation>
    </message>
    <message>
        <source>The arena does not fit in the given capacity.</source>
        <translation>Die Arena passt nicht in die angegebene Kapazität.</translation>
    </message>
    <message>
        <source>a trace does not show what limits a kernel; add a timed run of this kernel</source>
        <translation>ein Trace zeigt nicht, was einen Kernel begrenzt; fügen Sie einen gemessenen Lauf dieses Kernels hinzu</translation>
    </message>
    <message>
        <source>in its run on {}, {}</source>
        <translation>in seinem Lauf auf {0}: {1}</translation>
    </message>
    <message>
        <source>it takes under 5 µs, most of which is the overhead of any launch</source>
        <translation>es braucht unter 5 µs, und das meiste davon ist der Grundaufwand jedes Starts</translation>
    </message>
    <message>
        <source>it is a copy or a fill</source>
        <translation>der Vorgang kopiert oder füllt Speicher</translation>
    </message>
    <message>
        <source>nothing runs on any stream</source>
        <translation>auf keinem Stream läuft etwas</translation>
    </message>
    <message>
        <source>The device is idle for {} {}. Gaps: {}, the longest {}. {}{}</source>
        <translation>Das Gerät ist {0} lang untätig, {1}. Lücken: {2}, die längste {3}. {4}{5}</translation>
    </message>
    <message>
        <source>This is an upper bound: the time saved if all the measured gaps disappeared.</source>
        <translation>Das ist eine obere Schranke: die Ersparnis, wenn alle gemessenen Lücken wegfielen.</translation>
    </message>
    <message>
        <source>Keep the host ahead of the device</source>
        <translation>Sorgen Sie dafür, dass der Host dem Gerät voraus bleibt</translation>
    </message>
    <message>
        <source>until the host launches the next event</source>
        <translation>bis der Host das nächste Ereignis startet</translation>
    </message>
    <message>
        <source>Look at what the host does in the longest gap. Remove synchronisation, and replay sequences of small launches as a graph.</source>
        <translation>Sehen Sie nach, was der Host in der längsten Lücke tut. Entfernen Sie Synchronisation, und spielen Sie Folgen kleiner Starts als Graph ab.</translation>
    </message>
    <message>
        <source>Take the blocking call out of the step</source>
        <translation>Nehmen Sie den blockierenden Aufruf aus dem Schritt</translation>
    </message>
    <message>
        <source>while the host is in one long call</source>
        <translation>während der Host in einem langen Aufruf steckt</translation>
    </message>
    <message>
        <source>Copy from pinned memory and asynchronously, keep small values on the device, and allocate ahead of time.</source>
        <translation>Kopieren Sie asynchron und aus gepinntem Speicher, halten Sie kleine Werte auf dem Gerät und reservieren Sie Speicher im Voraus.</translation>
    </message>
    <message>
        <source>Launch fewer, larger kernels</source>
        <translation>Starten Sie weniger, größere Kernel</translation>
    </message>
    <message>
        <source>between events that were launched in time</source>
        <translation>zwischen rechtzeitig gestarteten Ereignissen</translation>
    </message>
    <message>
        <source>Fuse neighbouring kernels, or put independent work on another stream.</source>
        <translation>Fusionieren Sie benachbarte Kernel, oder legen Sie unabhängige Arbeit auf einen anderen Stream.</translation>
    </message>
    <message>
        <source>Make streams wait for each other less often</source>
        <translation>Lassen Sie Streams seltener aufeinander warten</translation>
    </message>
    <message>
        <source>while one stream waits for another</source>
        <translation>während ein Stream auf einen anderen wartet</translation>
    </message>
    <message>
        <source>Keep dependent work on one stream.</source>
        <translation>Halten Sie abhängige Arbeit auf einem Stream.</translation>
    </message>
    <message>
        <source>Find what the device waits for</source>
        <translation>Finden Sie heraus, worauf das Gerät wartet</translation>
    </message>
    <message>
        <source>for reasons that the file does not give</source>
        <translation>aus Gründen, die die Datei nicht nennt</translation>
    </message>
    <message>
        <source>Record the host&apos;s calls and the waits between streams too, and look for other processes or ranks that hold up the device.</source>
        <translation>Zeichnen Sie auch die Aufrufe des Hosts und das Warten zwischen Streams auf, und suchen Sie nach anderen Prozessen oder Rängen, die das Gerät aufhalten.</translation>
    </message>
    <message>
        <source>Overlap copies with kernels</source>
        <translation>Überlappen Sie Kopien mit Kerneln</translation>
    </message>
    <message>
        <source>For {} the device only copies from or to the host. Copy from pinned memory on a stream of its own, or keep the data on the device.</source>
        <translation>{0} lang kopiert das Gerät nur vom oder zum Host. Kopieren Sie aus gepinntem Speicher auf einem eigenen Stream, oder lassen Sie die Daten auf dem Gerät.</translation>
    </message>
    <message>
        <source>This is an upper bound: the time saved if all these copies overlapped with kernels.</source>
        <translation>Das ist eine obere Schranke: die Ersparnis, wenn alle diese Kopien mit Kerneln überlappten.</translation>
    </message>
    <message>
        <source>the trace&apos;s GPU</source>
        <translation>die GPU des Traces</translation>
    </message>
    <message>
        <source>Events: {}. Traces: {}. Busy for {} of {}.{}{}</source>
        <translation>Ereignisse: {0}. Traces: {1}. Beschäftigt während {2} von {3}.{4}{5}</translation>
    </message>
    <message>
        <source>cannot open: {}</source>
        <translation>lässt sich nicht öffnen: {0}</translation>
    </message>
    <message>
        <source>its compressed data is damaged</source>
        <translation>die komprimierten Daten sind beschädigt</translation>
    </message>
    <message>
        <source>cannot read: {}</source>
        <translation>lässt sich nicht lesen: {0}</translation>
    </message>
    <message>
        <source>it is larger than the limit of {} GiB</source>
        <translation>die Datei überschreitet die Grenze von {0} GiB</translation>
    </message>
    <message>
        <source>it expands to more than the limit of {} times its size; if you trust the file, unpack it first</source>
        <translation>die Datei entpackt sich auf mehr als das {0}-Fache ihrer Größe; wenn Sie ihr vertrauen, entpacken Sie sie zuerst</translation>
    </message>
    <message>
        <source>cannot start a process: {}</source>
        <translation>ein Prozess lässt sich nicht starten: {0}</translation>
    </message>
    <message>
        <source>crashed ({})</source>
        <translation>stürzte ab ({0})</translation>
    </message>
    <message>
        <source>did not finish in time and was stopped</source>
        <translation>wurde nicht rechtzeitig fertig und daher abgebrochen</translation>
    </message>
    <message>
        <source>ended with status {}</source>
        <translation>endete mit Status {0}</translation>
    </message>
    <message>
        <source>{}: no such program</source>
        <translation>{0}: kein solches Programm</translation>
    </message>
    <message>
        <source>{}: cannot start: {}</source>
        <translation>{0}: lässt sich nicht starten: {1}</translation>
    </message>
    <message>
        <source>line {}: a quote is not closed</source>
        <translation>Zeile {0}: Ein Anführungszeichen wird nicht geschlossen</translation>
    </message>
    <message>
        <source>{}</source>
        <translation>{0}</translation>
    </message>
    <message>
        <source>unknown schema: {} with schema_version {}; this Heddle reads up to version {}</source>
        <translation>unbekanntes Schema: {0} mit schema_version {1}; diese Version von Heddle liest bis Version {2}</translation>
    </message>
    <message>
        <source>must be an array as long as the other columns of its table</source>
        <translation>muss ein Array sein, das so lang ist wie die anderen Spalten der Tabelle</translation>
    </message>
    <message>
        <source>has a value out of range at index {}</source>
        <translation>hat bei Index {0} einen Wert außerhalb des gültigen Bereichs</translation>
    </message>
    <message>
        <source>is not a name that this version of Heddle knows</source>
        <translation>ist kein Name, den diese Version von Heddle kennt</translation>
    </message>
    <message>
        <source>must have {} items</source>
        <translation>muss {0} Einträge haben</translation>
    </message>
    <message>
        <source>{}: cannot open: {}</source>
        <translation>{0}: lässt sich nicht öffnen: {1}</translation>
    </message>
    <message>
        <source>{}: is a folder, not a file</source>
        <translation>{0}: ist ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>{}: is larger than the limit of {} MiB</source>
        <translation>{0}: ist größer als die Grenze von {1} MiB</translation>
    </message>
    <message>
        <source>{}: cannot read: {}</source>
        <translation>{0}: lässt sich nicht lesen: {1}</translation>
    </message>
    <message>
        <source>{}: cannot write: {}</source>
        <translation>{0}: lässt sich nicht schreiben: {1}</translation>
    </message>
    <message>
        <source>{}: cannot create a folder here: {}</source>
        <translation>{0}: Hier lässt sich kein Ordner anlegen: {1}</translation>
    </message>
    <message>
        <source>{}: writing this would replace the input {}; choose another name</source>
        <translation>{0}: Das Schreiben würde die Eingabe {1} ersetzen; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>{}: two outputs have this name, and only the first was written</source>
        <translation>{0}: Zwei Ausgaben haben diesen Namen, und nur die erste wurde geschrieben</translation>
    </message>
    <message>
        <source>line {}: JSON is nested more than {} levels deep</source>
        <translation>Zeile {0}: Das JSON ist tiefer als {1} Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>line {}: a JSON object has more than {} members</source>
        <translation>Zeile {0}: Ein JSON-Objekt hat mehr als {1} Einträge</translation>
    </message>
    <message>
        <source>the JSON is cut short</source>
        <translation>das JSON ist abgeschnitten</translation>
    </message>
    <message>
        <source>not valid JSON</source>
        <translation>kein gültiges JSON</translation>
    </message>
    <message>
        <source>an array</source>
        <translation>ein Array</translation>
    </message>
    <message>
        <source>must be a whole number between -2^62 and 2^62</source>
        <translation>muss eine ganze Zahl zwischen -2^62 und 2^62 sein</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>eine Zeichenkette</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a whole number, not negative</source>
        <translation>eine nicht negative ganze Zahl</translation>
    </message>
    <message>
        <source>is too large</source>
        <translation>ist zu groß</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>ein Objekt</translation>
    </message>
    <message>
        <source>the document</source>
        <translation>das Dokument</translation>
    </message>
    <message>
        <source>{} {}</source>
        <translation>{0} {1}</translation>
    </message>
    <message>
        <source>must be {}</source>
        <translation>muss {0} sein</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>one value is longer than the limit of {} MiB, or a quote or bracket is never closed</source>
        <translation>ein Wert ist länger als die Grenze von {0} MiB, oder ein Anführungszeichen oder eine Klammer wird nie geschlossen</translation>
    </message>
    <message>
        <source>JSON is nested more than {} levels deep</source>
        <translation>das JSON ist tiefer als {0} Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>the command {} has a quote that is not closed</source>
        <translation>der Befehl {0} hat ein nicht geschlossenes Anführungszeichen</translation>
    </message>
    <message>
        <source>this build of LLVM has no AMDGPU back end</source>
        <translation>dieser Build von LLVM hat kein AMDGPU-Backend</translation>
    </message>
    <message>
        <source>the code object is damaged: a section expands to more than {} times its size</source>
        <translation>das Codeobjekt ist beschädigt: Ein Abschnitt entpackt sich auf mehr als das {0}-Fache seiner Größe</translation>
    </message>
    <message>
        <source>the code object&apos;s metadata lacks {}</source>
        <translation>den Metadaten des Codeobjekts fehlt {0}</translation>
    </message>
    <message>
        <source>the code object is damaged: a kernel has waves of {} lanes and blocks of {} threads</source>
        <translation>das Codeobjekt ist beschädigt: Ein Kernel hat Waves mit {0} Lanes und Blöcke mit {1} Threads</translation>
    </message>
    <message>
        <source>the code object&apos;s notes are damaged: {}</source>
        <translation>die Notes des Codeobjekts sind beschädigt: {0}</translation>
    </message>
    <message>
        <source>the code object has no readable kernel metadata; it is damaged, or older than version 3</source>
        <translation>das Codeobjekt hat keine lesbaren Kernel-Metadaten; es ist beschädigt oder älter als Version 3</translation>
    </message>
    <message>
        <source>the code object is damaged: a symbol lies outside its section</source>
        <translation>das Codeobjekt ist beschädigt: Ein Symbol liegt außerhalb seines Abschnitts</translation>
    </message>
    <message>
        <source>the code object is damaged: it has an empty table of symbols</source>
        <translation>das Codeobjekt ist beschädigt: Seine Symboltabelle ist leer</translation>
    </message>
    <message>
        <source>the code object is damaged: its functions overlap</source>
        <translation>das Codeobjekt ist beschädigt: Seine Funktionen überlappen</translation>
    </message>
    <message>
        <source>the code object has no descriptor for the kernel {}</source>
        <translation>das Codeobjekt hat keinen Deskriptor für den Kernel {0}</translation>
    </message>
    <message>
        <source>is damaged or cut short: {}</source>
        <translation>ist beschädigt oder abgeschnitten: {0}</translation>
    </message>
    <message>
        <source>has an offload bundle that is damaged or cut short</source>
        <translation>hat ein beschädigtes oder abgeschnittenes Offload-Bundle</translation>
    </message>
    <message>
        <source>has a compressed bundle of version {} and method {}; Heddle reads versions 1 to 3, with zlib or zstd</source>
        <translation>hat ein komprimiertes Bundle der Version {0} mit Methode {1}; Heddle liest die Versionen 1 bis 3, mit zlib oder zstd</translation>
    </message>
    <message>
        <source>has a compressed bundle of {} MiB; the limit is {} MiB</source>
        <translation>hat ein komprimiertes Bundle von {0} MiB; die Grenze ist {1} MiB</translation>
    </message>
    <message>
        <source>its stated size is more than its data can hold</source>
        <translation>die angegebene Größe ist größer, als die Daten hergeben</translation>
    </message>
    <message>
        <source>has a compressed bundle that is damaged: {}</source>
        <translation>hat ein beschädigtes komprimiertes Bundle: {0}</translation>
    </message>
    <message>
        <source>has a compressed bundle that cannot be unpacked: {}</source>
        <translation>hat ein komprimiertes Bundle, das sich nicht entpacken lässt: {0}</translation>
    </message>
    <message>
        <source>is a code object that names no target, or is damaged</source>
        <translation>ist ein Codeobjekt, das kein Ziel nennt oder beschädigt ist</translation>
    </message>
    <message>
        <source>Heddle does not read that format; extract a code object with ROCm&apos;s kpack tools</source>
        <translation>Heddle liest dieses Format nicht; entpacken Sie ein Codeobjekt mit den kpack-Werkzeugen von ROCm</translation>
    </message>
    <message>
        <source>a kpack archive of device code</source>
        <translation>ein kpack-Archiv mit Gerätecode</translation>
    </message>
    <message>
        <source>an offload bundle</source>
        <translation>ein Offload-Bundle</translation>
    </message>
    <message>
        <source>a static library</source>
        <translation>eine statische Bibliothek</translation>
    </message>
    <message>
        <source>an ELF file</source>
        <translation>eine ELF-Datei</translation>
    </message>
    <message>
        <source>a code object</source>
        <translation>ein Codeobjekt</translation>
    </message>
    <message>
        <source>a cubin</source>
        <translation>ein Cubin</translation>
    </message>
    <message>
        <source>ROCm&apos;s kpack has moved its device code into .kpack archives, which Heddle does not read; open a build that is not split, or a code object extracted from the archive</source>
        <translation>kpack von ROCm hat den Gerätecode in .kpack-Archive verschoben, die Heddle nicht liest; öffnen Sie einen ungeteilten Build oder ein aus dem Archiv entpacktes Codeobjekt</translation>
    </message>
    <message>
        <source>an object file</source>
        <translation>eine Objektdatei</translation>
    </message>
    <message>
        <source>an executable</source>
        <translation>ein Programm</translation>
    </message>
    <message>
        <source>a shared library</source>
        <translation>eine dynamische Bibliothek</translation>
    </message>
    <message>
        <source>expands to more than the limit of {} MiB</source>
        <translation>entpackt sich auf mehr als die Grenze von {0} MiB</translation>
    </message>
    <message>
        <source>has an offload bundle that is damaged: its header is missing</source>
        <translation>hat ein beschädigtes Offload-Bundle: Sein Header fehlt</translation>
    </message>
    <message>
        <source>its device code is SPIR-V, which the runtime compiles when it is loaded; build it with --offload-arch for a GPU, or open its source</source>
        <translation>der Gerätecode ist SPIR-V, das die Laufzeit beim Laden kompiliert; bauen Sie ihn mit --offload-arch für eine GPU oder öffnen Sie den Quelltext</translation>
    </message>
    <message>
        <source>its device code is not yet linked, as with -fgpu-rdc, so open the program or library that it goes into</source>
        <translation>der Gerätecode ist noch nicht gelinkt, wie bei -fgpu-rdc; öffnen Sie daher das Programm oder die Bibliothek, in die er eingeht</translation>
    </message>
    <message>
        <source>is {}, and {}</source>
        <translation>ist {0}, und {1}</translation>
    </message>
    <message>
        <source>has code for more than {} targets</source>
        <translation>hat Code für mehr als {0} Ziele</translation>
    </message>
    <message>
        <source>has no code for {}; it has {}</source>
        <translation>hat keinen Code für {0}; vorhanden: {1}</translation>
    </message>
    <message>
        <source>has more than the limit of {} MiB of code for {}</source>
        <translation>hat mehr als die Grenze von {0} MiB Code für {1}</translation>
    </message>
    <message>
        <source>an unnamed compiler</source>
        <translation>ein ungenannter Compiler</translation>
    </message>
    <message>
        <source>the code object is damaged: it has no code for the kernel {}</source>
        <translation>das Codeobjekt ist beschädigt: Es hat keinen Code für den Kernel {0}</translation>
    </message>
    <message>
        <source>the code object is damaged: it cannot be decoded</source>
        <translation>das Codeobjekt ist beschädigt: Es lässt sich nicht dekodieren</translation>
    </message>
    <message>
        <source>the cubin is damaged: {}</source>
        <translation>das Cubin ist beschädigt: {0}</translation>
    </message>
    <message>
        <source>ptxas did not say how many registers {} uses</source>
        <translation>ptxas nannte nicht, wie viele Register {0} verwendet</translation>
    </message>
    <message>
        <source>ptxas made no code for {}</source>
        <translation>ptxas erzeugte keinen Code für {0}</translation>
    </message>
    <message>
        <source>compiler (both are by {})</source>
        <translation>Compiler (beide von {0})</translation>
    </message>
    <message>
        <source>compiler ({} against {})</source>
        <translation>Compiler ({0} gegen {1})</translation>
    </message>
    <message>
        <source>{}: {} against {}</source>
        <translation>{0}: {1} gegen {2}</translation>
    </message>
    <message>
        <source>compiler</source>
        <translation>Compiler</translation>
    </message>
    <message>
        <source>target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>processor mode</source>
        <translation>Prozessormodus</translation>
    </message>
    <message>
        <source>report mode</source>
        <translation>Berichtsmodus</translation>
    </message>
    <message>
        <source>macros</source>
        <translation>Makros</translation>
    </message>
    <message>
        <source>optimisation</source>
        <translation>Optimierung</translation>
    </message>
    <message>
        <source>flags</source>
        <translation>Flags</translation>
    </message>
    <message>
        <source>target features</source>
        <translation>Zielmerkmale</translation>
    </message>
    <message>
        <source>wave size</source>
        <translation>Wave-Größe</translation>
    </message>
    <message>
        <source>the {} report has an entry with no function name, so it cannot be compared</source>
        <translation>der {0} Bericht hat einen Eintrag ohne Funktionsnamen und lässt sich daher nicht vergleichen</translation>
    </message>
    <message>
        <source>the {} report lists the function &apos;{}&apos; twice, so it cannot be compared</source>
        <translation>der {0} Bericht nennt die Funktion &apos;{1}&apos; zweimal und lässt sich daher nicht vergleichen</translation>
    </message>
    <message>
        <source>first</source>
        <translation>erste</translation>
    </message>
    <message>
        <source>second</source>
        <translation>zweite</translation>
    </message>
    <message>
        <source>in the first report</source>
        <translation>im ersten Bericht</translation>
    </message>
    <message>
        <source>in the second report</source>
        <translation>im zweiten Bericht</translation>
    </message>
    <message>
        <source>the {} report has a wait row that lacks its function, counter or reason, so it cannot be compared</source>
        <translation>der {0} Bericht hat eine Wartezeile ohne Funktion, Zähler oder Grund und lässt sich daher nicht vergleichen</translation>
    </message>
    <message>
        <source>the {} report lists the waits of {} on {} for {} twice, so it cannot be compared</source>
        <translation>der {0} Bericht nennt das Warten von {1} auf {2} wegen {3} zweimal und lässt sich daher nicht vergleichen</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a pair of kernels; write BEFORE=AFTER</source>
        <translation>&apos;{0}&apos; ist kein Paar von Kerneln; schreiben Sie VORHER=NACHHER</translation>
    </message>
    <message>
        <source>the reports are not comparable: they differ in </source>
        <translation>die Berichte sind nicht vergleichbar; sie unterscheiden sich in </translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>ist leer</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a device profile, such as gfx1151</source>
        <translation>&apos;{0}&apos; ist kein Geräteprofil wie gfx1151</translation>
    </message>
    <message>
        <source>must be default, compute_unit or workgroup_processor</source>
        <translation>muss default, compute_unit oder workgroup_processor sein</translation>
    </message>
    <message>
        <source>unknown schema: kind {} with schema_version {}; Heddle reads {} with schema_version 0</source>
        <translation>unbekanntes Schema: kind {0} mit schema_version {1}; Heddle liest {2} mit schema_version 0</translation>
    </message>
    <message>
        <source>was not collected, so the report has no kernels to show</source>
        <translation>wurde nicht erfasst, daher hat der Bericht keine Kernel zu zeigen</translation>
    </message>
    <message>
        <source>is {}, but the table has {} rows</source>
        <translation>ist {0}, aber die Tabelle hat {1} Zeilen</translation>
    </message>
    <message>
        <source>vector registers</source>
        <translation>Vektorregister</translation>
    </message>
    <message>
        <source>accumulator registers</source>
        <translation>Akkumulatorregister</translation>
    </message>
    <message>
        <source>scalar registers</source>
        <translation>Skalarregister</translation>
    </message>
    <message>
        <source>LDS bytes</source>
        <translation>LDS-Bytes</translation>
    </message>
    <message>
        <source>scratch bytes</source>
        <translation>Scratch-Bytes</translation>
    </message>
    <message>
        <source>spills</source>
        <translation>Spills</translation>
    </message>
    <message>
        <source>vector spills</source>
        <translation>Vektor-Spills</translation>
    </message>
    <message>
        <source>scalar spills</source>
        <translation>Skalar-Spills</translation>
    </message>
    <message>
        <source>occupancy %</source>
        <translation>Belegung %</translation>
    </message>
    <message>
        <source>waves per SIMD</source>
        <translation>Waves je SIMD</translation>
    </message>
    <message>
        <source>code bytes</source>
        <translation>Code-Bytes</translation>
    </message>
    <message>
        <source>LDS instructions modelled</source>
        <translation>modellierte LDS-Instruktionen</translation>
    </message>
    <message>
        <source>LDS instructions not modelled</source>
        <translation>nicht modellierte LDS-Instruktionen</translation>
    </message>
    <message>
        <source>LDS instructions in conflict</source>
        <translation>LDS-Instruktionen mit Konflikt</translation>
    </message>
    <message>
        <source>extra LDS rounds</source>
        <translation>zusätzliche LDS-Runden</translation>
    </message>
    <message>
        <source>unknown rule &apos;{}&apos;; use {}, or the JSON name of a figure</source>
        <translation>unbekannte Regel &apos;{0}&apos;; verwenden Sie {1} oder den JSON-Namen einer Kennzahl</translation>
    </message>
    <message>
        <source>must be 32 or 64</source>
        <translation>muss 32 oder 64 sein</translation>
    </message>
    <message>
        <source>is past the function&apos;s last instruction</source>
        <translation>liegt hinter der letzten Instruktion der Funktion</translation>
    </message>
    <message>
        <source>names a function that is not in /isa</source>
        <translation>nennt eine Funktion, die nicht in /isa steht</translation>
    </message>
    <message>
        <source>names an instruction or a block that the function does not have</source>
        <translation>nennt eine Instruktion oder einen Block, den die Funktion nicht hat</translation>
    </message>
    <message>
        <source>This is the binary&apos;s code for {}. The binary has code for {}.</source>
        <translation>Dies ist der Code der Binärdatei für {0}. Sie enthält Code für {1}.</translation>
    </message>
    <message>
        <source>The binary has no kernel for this target, or none of the kernels that you asked for.</source>
        <translation>Die Binärdatei hat keinen Kernel für dieses Ziel oder keinen der verlangten Kernel.</translation>
    </message>
    <message>
        <source>, and so are the wait reasons</source>
        <translation>, ebenso die Wartegründe</translation>
    </message>
    <message>
        <source>{} is not in Heddle&apos;s table of targets, so the occupancy is unknown{}.</source>
        <translation>{0} steht nicht in Heddles Tabelle der Ziele, daher ist die Belegung unbekannt{1}.</translation>
    </message>
    <message>
        <source>A binary does not record the LDS that a launch adds. Until that is given, it is unknown, and the occupancy is an upper bound.</source>
        <translation>Eine Binärdatei verzeichnet nicht, wie viel dynamisches LDS ein Start hinzufügt. Bis Sie diese Größe angeben, ist die Belegung eine Obergrenze.</translation>
    </message>
    <message>
        <source>The machine code and waits of {} of the binary&apos;s {} kernels have been analysed.</source>
        <translation>Maschinencode und Wartestellen von {0} der {1} Kernel sind analysiert.</translation>
    </message>
    <message>
        <source>Assumed {} threads a block, the most that the kernel allows.</source>
        <translation>Angenommen sind {0} Threads je Block, das Maximum des Kernels.</translation>
    </message>
    <message>
        <source>Assumed no dynamic LDS. The kernel uses some, but only a launch gives the size, so this occupancy is an upper bound.</source>
        <translation>Gerechnet wurde ohne dynamisches LDS. Der Kernel nutzt es zwar, aber erst ein Start legt die Größe fest; diese Belegung ist daher eine Obergrenze.</translation>
    </message>
    <message>
        <source>The launch would fail: not even one block fits.</source>
        <translation>Der Start würde scheitern: Nicht einmal ein Block passt.</translation>
    </message>
    <message>
        <source>The launch would fail: it has {} threads a block, and the kernel allows {}.</source>
        <translation>Der Start würde scheitern: Er hat {0} Threads je Block, und der Kernel erlaubt {1}.</translation>
    </message>
    <message>
        <source>The compilation failed with {}, so a 0 in this report proves nothing.</source>
        <translation>Das Kompilieren scheiterte mit {0}, daher beweist eine 0 in diesem Bericht nichts.</translation>
    </message>
    <message>
        <source>No CUDA toolkit was found (set CUDA_PATH), so these figures are unknown. Runs and memory profiles on the CPU executor work without a toolkit.</source>
        <translation>Es wurde kein CUDA-Toolkit gefunden (setzen Sie CUDA_PATH), daher sind diese Zahlen unbekannt. Läufe und Speicherprofile auf dem CPU-Executor funktionieren auch ohne Toolkit.</translation>
    </message>
    <message>
        <source>The kernel {} is left out: {}.</source>
        <translation>Der Kernel {0} wird ausgelassen: {1}.</translation>
    </message>
    <message>
        <source>The source defines no kernel. A template kernel appears once it is launched, or instantiated by name.</source>
        <translation>Der Quelltext definiert keinen Kernel. Ein Template-Kernel erscheint, sobald er gestartet oder mit Namen instanziiert wird.</translation>
    </message>
    <message>
        <source> The same holds for {} more.</source>
        <translation> Dasselbe gilt für {0} weitere.</translation>
    </message>
    <message>
        <source>{} has a dynamic stack, so its scratch size is a lower bound.{}</source>
        <translation>{0} hat einen dynamischen Stack, daher ist die Scratch-Größe eine Untergrenze.{1}</translation>
    </message>
    <message>
        <source>{} {}: {}</source>
        <translation>{0} {1}: {2}</translation>
    </message>
    <message>
        <source>the back end</source>
        <translation>das Backend</translation>
    </message>
    <message>
        <source>the optimiser</source>
        <translation>der Optimierer</translation>
    </message>
    <message>
        <source>the linker</source>
        <translation>der Linker</translation>
    </message>
    <message>
        <source>it is not valid IR for LLVM </source>
        <translation>die IR ist ungültig für LLVM </translation>
    </message>
    <message>
        <source>cannot instantiate {}: {}</source>
        <translation>Instanziieren von {0} nicht möglich: {1}</translation>
    </message>
    <message>
        <source>{}: the {} {}{}</source>
        <translation>{0}: Der {1} {2}{3}</translation>
    </message>
    <message>
        <source>the CPU executor</source>
        <translation>dem CPU-Executor</translation>
    </message>
    <message>
        <source>a header was not found, so {} was searched too</source>
        <translation>ein Header wurde nicht gefunden, daher wurde auch {0} durchsucht</translation>
    </message>
    <message>
        <source>the compiler {} {} when asked how it compiles HIP{}</source>
        <translation>der Compiler {0} {1}, als Heddle abfragte, wie er HIP kompiliert{2}</translation>
    </message>
    <message>
        <source>the compiler {}</source>
        <translation>der Compiler {0}</translation>
    </message>
    <message>
        <source>there is no kernel &apos;{}&apos;, nor any other kernel; name a template kernel with its arguments, such as gemm&lt;64&gt;</source>
        <translation>es gibt weder den Kernel &apos;{0}&apos; noch einen anderen; nennen Sie einen Template-Kernel mit seinen Argumenten, etwa gemm&lt;64&gt;</translation>
    </message>
    <message>
        <source>name one of the kernels: {}</source>
        <translation>nennen Sie einen der Kernel: {0}</translation>
    </message>
    <message>
        <source>there is no kernel &apos;{}&apos;; the kernels are {}</source>
        <translation>es gibt keinen Kernel &apos;{0}&apos;; die Kernel sind {1}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; could mean any of {}</source>
        <translation>&apos;{0}&apos; ist mehrdeutig; infrage kommen {1}</translation>
    </message>
    <message>
        <source>its variables expand to more than {} MiB</source>
        <translation>die Variablen ergeben ausgeschrieben mehr als {0} MiB</translation>
    </message>
    <message>
        <source>is not text</source>
        <translation>ist kein Text</translation>
    </message>
    <message>
        <source>compiled without the flags in {}: {}</source>
        <translation>kompiliert ohne die Flags in {0}: {1}</translation>
    </message>
    <message>
        <source>compiled with the flags {}in {}</source>
        <translation>kompiliert mit den Flags {0}in {1}</translation>
    </message>
    <message>
        <source>, except </source>
        <translation>, außer </translation>
    </message>
    <message>
        <source>compiled with the macros and header folders in {}</source>
        <translation>mit den Makros und Header-Ordnern aus {0} kompiliert</translation>
    </message>
    <message>
        <source>; that build is for {}, but the chosen target is {}</source>
        <translation>; jener Build ist für {0}, das gewählte Ziel ist aber {1}</translation>
    </message>
    <message>
        <source>{}: its build is for {}, which Heddle does not know; choose a target, such as {}</source>
        <translation>{0}: Der Build ist für {1}, was Heddle nicht kennt; wählen Sie ein Ziel, etwa {2}</translation>
    </message>
    <message>
        <source>it cannot be read</source>
        <translation>es lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>git is not installed</source>
        <translation>git ist nicht installiert</translation>
    </message>
    <message>
        <source>git {}: {}</source>
        <translation>git {0}: {1}</translation>
    </message>
    <message>
        <source>the repository does not hold the contents of {}</source>
        <translation>dem Repository fehlt der Inhalt von {0}</translation>
    </message>
    <message>
        <source>the source includes more than {} of the repository&apos;s files</source>
        <translation>der Quelltext bindet mehr als {0} Dateien des Repositorys ein</translation>
    </message>
    <message>
        <source>its repository has no revision &apos;{}&apos;</source>
        <translation>das Repository hat keine Revision &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>&apos;{}&apos; does not name a single revision</source>
        <translation>&apos;{0}&apos; bezeichnet keine einzelne Revision</translation>
    </message>
    <message>
        <source>there was no such file in the revision {}</source>
        <translation>diese Datei gab es nicht in der Revision {0}</translation>
    </message>
    <message>
        <source>the file was not source text, or was too large, in the revision {}</source>
        <translation>die Datei war in der Revision {0} kein Quelltext oder zu groß</translation>
    </message>
    <message>
        <source>unknown optimisation level &apos;{}&apos;; use 0, 1, 2, 3, s or z</source>
        <translation>unbekannte Optimierungsstufe &apos;{0}&apos;; verwenden Sie 0, 1, 2, 3, s oder z</translation>
    </message>
    <message>
        <source>{} has no waves of {} lanes</source>
        <translation>{0} hat keine Waves mit {1} Lanes</translation>
    </message>
    <message>
        <source>{} has no workgroup processors; WGP mode needs an RDNA target</source>
        <translation>{0} hat keine Workgroup-Prozessoren; der WGP-Modus braucht ein RDNA-Ziel</translation>
    </message>
    <message>
        <source>the GPU {} has the target {}, not {}</source>
        <translation>die GPU {0} hat das Ziel {1}, nicht {2}</translation>
    </message>
    <message>
        <source>{} has no feature &apos;{}&apos;; the gfx9 targets have sramecc and xnack, each with + or -</source>
        <translation>{0} hat kein Merkmal &apos;{1}&apos;; die gfx9-Ziele haben sramecc und xnack, jeweils mit + oder -</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a macro definition; write NAME or NAME=VALUE</source>
        <translation>&apos;{0}&apos; ist keine Makrodefinition; schreiben Sie NAME oder NAME=WERT</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not the name of a template kernel, such as gemm&lt;64&gt;</source>
        <translation>&apos;{0}&apos; ist nicht der Name eines Template-Kernels wie gemm&lt;64&gt;</translation>
    </message>
    <message>
        <source>{}{}{}: {}</source>
        <translation>{0}{1}{2}: {3}</translation>
    </message>
    <message>
        <source>the size of a warp is defined as 32</source>
        <translation>die Größe eines Warps ist als 32 definiert</translation>
    </message>
    <message>
        <source>a lane or warp index is computed by dividing by 32</source>
        <translation>ein Lane- oder Warp-Index wird per Division durch 32 berechnet</translation>
    </message>
    <message>
        <source>every 32nd thread is taken as the first lane of a warp</source>
        <translation>jeder 32. Thread gilt als erste Lane eines Warps</translation>
    </message>
    <message>
        <source>the result of a vote is cut to 32 bits</source>
        <translation>das Ergebnis einer Vote-Funktion wird auf 32 Bit gekürzt</translation>
    </message>
    <message>
        <source>a reduction by shuffles starts from a distance of 16</source>
        <translation>eine Reduktion mit Shuffles beginnt beim Abstand 16</translation>
    </message>
    <message>
        <source>{}: {}, but a wave of this target has 64 lanes</source>
        <translation>{0}: {1}, aber eine Wave dieses Ziels hat 64 Lanes</translation>
    </message>
    <message>
        <source> and {} more</source>
        <translation> und {0} weitere</translation>
    </message>
    <message>
        <source>assumes 32 lanes</source>
        <translation>nimmt 32 Lanes an</translation>
    </message>
    <message>
        <source>a missing header cannot be replaced by an empty one here, because it may define {}, which an #if tests; give its folder with -I</source>
        <translation>ein fehlender Header lässt sich hier nicht durch einen leeren ersetzen, da er {0} definieren könnte, was ein #if prüft; geben Sie seinen Ordner mit -I an</translation>
    </message>
    <message>
        <source>code that no kernel reaches was left out: {}</source>
        <translation>Code, den kein Kernel erreicht, wurde ausgelassen: {0}</translation>
    </message>
    <message>
        <source>code with {} other errors was left out too, and no kernel reaches it</source>
        <translation>Code mit {0} weiteren Fehlern wurde ebenfalls ausgelassen; kein Kernel erreicht ihn</translation>
    </message>
    <message>
        <source>a launch was left out with the host code around it, so a template kernel that only this launch instantiates is missing; name that kernel with its arguments to compile it</source>
        <translation>ein Start wurde mit dem umgebenden Host-Code ausgelassen, daher fehlt ein Template-Kernel, den nur dieser Start instanziiert; nennen Sie den Kernel mit seinen Argumenten, um ihn zu kompilieren</translation>
    </message>
    <message>
        <source>, as C++20</source>
        <translation>, als C++20</translation>
    </message>
    <message>
        <source>Compiled with {}&apos;s runtime headers{}.</source>
        <translation>Mit den Laufzeit-Headern von {0} kompiliert{1}.</translation>
    </message>
    <message>
        <source> Headers were also found in {}.</source>
        <translation> Header wurden auch in {0} gefunden.</translation>
    </message>
    <message>
        <source> These headers were missing and treated as empty: {}.</source>
        <translation> Diese Header fehlten und wurden als leer behandelt: {0}.</translation>
    </message>
    <message>
        <source>CUDA&apos;s graphics interoperation</source>
        <translation>CUDAs Grafik-Interoperation</translation>
    </message>
    <message>
        <source>tensor cores through WMMA</source>
        <translation>Tensorkerne über WMMA</translation>
    </message>
    <message>
        <source>asynchronous barriers and copies</source>
        <translation>asynchrone Barrieren und Kopien</translation>
    </message>
    <message>
        <source>hipRAND or rocRAND</source>
        <translation>hipRAND oder rocRAND</translation>
    </message>
    <message>
        <source>hipFFT or rocFFT</source>
        <translation>hipFFT oder rocFFT</translation>
    </message>
    <message>
        <source>hipSPARSE or rocSPARSE</source>
        <translation>hipSPARSE oder rocSPARSE</translation>
    </message>
    <message>
        <source>hipSOLVER or rocSOLVER</source>
        <translation>hipSOLVER oder rocSOLVER</translation>
    </message>
    <message>
        <source>NVIDIA-only feature: {} ({})</source>
        <translation>Funktion nur für NVIDIA: {0} ({1})</translation>
    </message>
    <message>
        <source>this uses {}, and its header {} was not found</source>
        <translation>hier wird {0} verwendet, und der Header {1} wurde nicht gefunden</translation>
    </message>
    <message>
        <source>inline PTX cannot be compiled for {} ({})</source>
        <translation>Inline-PTX lässt sich nicht für {0} kompilieren ({1})</translation>
    </message>
    <message>
        <source>NVIDIA-only feature: a launch from inside a kernel ({})</source>
        <translation>Funktion nur für NVIDIA: ein Start aus einem Kernel heraus ({0})</translation>
    </message>
    <message>
        <source>the headers of {} were not found, so only their common parts are declared; give their folder with -I for the rest</source>
        <translation>die Header von {0} wurden nicht gefunden, daher sind nur ihre gängigen Teile deklariert; geben Sie für den Rest ihren Ordner mit -I an</translation>
    </message>
    <message>
        <source>these headers were not found, and were treated as empty: {}</source>
        <translation>diese Header wurden nicht gefunden und als leer behandelt: {0}</translation>
    </message>
    <message>
        <source>the compiler&apos;s syntax tree cannot be read: {}</source>
        <translation>der Syntaxbaum des Compilers lässt sich nicht lesen: {0}</translation>
    </message>
    <message>
        <source>the code object is damaged: {}</source>
        <translation>das Codeobjekt ist beschädigt: {0}</translation>
    </message>
    <message>
        <source>it has no ptxas</source>
        <translation>ptxas fehlt</translation>
    </message>
    <message>
        <source>it has no nvvm/libdevice</source>
        <translation>nvvm/libdevice fehlt</translation>
    </message>
    <message>
        <source>ptxas {} when asked for its version</source>
        <translation>ptxas {0}, als nach der Version gefragt wurde</translation>
    </message>
    <message>
        <source>none was found</source>
        <translation>es wurde keines gefunden</translation>
    </message>
    <message>
        <source>none is usable (</source>
        <translation>keines ist brauchbar (</translation>
    </message>
    <message>
        <source>machine code for {} needs a CUDA toolkit, and {}; set CUDA_PATH. Runs and memory profiles on the CPU executor work without a toolkit</source>
        <translation>Maschinencode für {0} braucht ein CUDA-Toolkit, aber {1}; setzen Sie CUDA_PATH. Läufe und Speicherprofile auf dem CPU-Executor funktionieren auch ohne Toolkit</translation>
    </message>
    <message>
        <source>the compiler {} {} while building a support library: {}</source>
        <translation>der Compiler {0} {1} beim Bauen einer Hilfsbibliothek: {2}</translation>
    </message>
    <message>
        <source>{} {} when asked for its AMD targets</source>
        <translation>{0} {1}, als nach den AMD-Zielen gefragt wurde</translation>
    </message>
    <message>
        <source>it knows none of Heddle&apos;s targets</source>
        <translation>es kennt keines der Ziele von Heddle</translation>
    </message>
    <message>
        <source>clang is missing (package clang-22)</source>
        <translation>clang fehlt (Paket clang-22)</translation>
    </message>
    <message>
        <source>it has no clang</source>
        <translation>clang fehlt</translation>
    </message>
    <message>
        <source>ld.lld is missing (package lld-22)</source>
        <translation>ld.lld fehlt (Paket lld-22)</translation>
    </message>
    <message>
        <source>HIP&apos;s headers are missing (package libamdhip64-dev)</source>
        <translation>die HIP-Header fehlen (Paket libamdhip64-dev)</translation>
    </message>
    <message>
        <source>toolchain &apos;{}&apos;: no clang there; give rocm, llvm, an installation folder or the path of a clang</source>
        <translation>Toolchain &apos;{0}&apos;: Dort ist kein clang; geben Sie rocm, llvm, einen Installationsordner oder den Pfad eines clang an</translation>
    </message>
    <message>
        <source>the distribution&apos;s own ROCm is too old; only its headers and libraries are used</source>
        <translation>das ROCm der Distribution ist zu alt; nur seine Header und Bibliotheken werden verwendet</translation>
    </message>
    <message>
        <source>it does not know that target</source>
        <translation>es kennt dieses Ziel nicht</translation>
    </message>
    <message>
        <source>no ROCm installation was found; set ROCM_PATH</source>
        <translation>keine ROCm-Installation gefunden; setzen Sie ROCM_PATH</translation>
    </message>
    <message>
        <source>no toolchain for {}: {}</source>
        <translation>keine Toolchain für {0}: {1}</translation>
    </message>
    <message>
        <source>{}: {} → {}{}</source>
        <translation>{0}: {1} → {2}{3}</translation>
    </message>
    <message>
        <source>Bank conflicts and coalescing are seen only in a run, which needs the kernel&apos;s source and a launch.</source>
        <translation>Bankkonflikte und Coalescing zeigen sich nur in einem Lauf; dafür sind der Quelltext des Kernels und ein Start nötig.</translation>
    </message>
    <message>
        <source>The run found a fault, which should be fixed before any tuning.</source>
        <translation>Der Lauf fand einen Fehler, der vor jedem Tuning behoben werden sollte.</translation>
    </message>
    <message>
        <source>The run stopped early, so the kernel&apos;s memory accesses are unknown.</source>
        <translation>Der Lauf brach ab, daher sind die Speicherzugriffe des Kernels unbekannt.</translation>
    </message>
    <message>
        <source>{} At line {}: {}.</source>
        <translation>{0} In Zeile {1}: {2}.</translation>
    </message>
    <message>
        <source>Registers and occupancy are unknown, so spills, scratch and residency were not checked.</source>
        <translation>Register und Belegung sind unbekannt, daher wurden Spills, Scratch und Residenz nicht geprüft.</translation>
    </message>
    <message>
        <source>The launch cannot run: {}.</source>
        <translation>Der Start kann nicht laufen: {0}.</translation>
    </message>
    <message>
        <source>Overlap the loads of the loop at line {}</source>
        <translation>Loads überlappen: Schleife in Zeile {0}</translation>
    </message>
    <message>
        <source>Every iteration of the loop at line {} waits until all its loads are back, with only {} in flight, so each iteration pays the whole latency of memory. Unroll the loop by {}, so that several iterations load together.</source>
        <translation>Jede Iteration der Schleife in Zeile {0} wartet auf alle ihre Loads (gleichzeitig unterwegs: nur {1}) und trägt so die ganze Speicherlatenz. Entrollen Sie die Schleife {2}-fach, damit mehrere Iterationen gemeinsam laden.</translation>
    </message>
    <message>
        <source>loads in flight</source>
        <translation>laufende Loads</translation>
    </message>
    <message>
        <source> A pragma will not unroll this loop, because the compiler cannot count its iterations: write out the loads by hand, or load vectors.</source>
        <translation> Ein Pragma entrollt diese Schleife nicht, weil der Compiler ihre Iterationen nicht zählen kann: Schreiben Sie die Loads von Hand aus, oder laden Sie Vektoren.</translation>
    </message>
    <message>
        <source>{} for both {} and {}</source>
        <translation>{0} sowohl für {1} als auch für {2}</translation>
    </message>
    <message>
        <source>1 load at {}</source>
        <translation>1 Load in {0}</translation>
    </message>
    <message>
        <source>{} loads at {}</source>
        <translation>{0} Loads in {1}</translation>
    </message>
    <message>
        <source>__restrict__ would let {} start earlier, but would be a false promise: the launch passes {}.</source>
        <translation>Mit __restrict__ ließe sich früher laden ({0}), aber die Zusage wäre falsch: Der Start übergibt {1}.</translation>
    </message>
    <message>
        <source>Add __restrict__</source>
        <translation>__restrict__ ergänzen</translation>
    </message>
    <message>
        <source> and </source>
        <translation> und </translation>
    </message>
    <message>
        <source>{} must stay behind earlier stores, because {} may point to the same memory. If no caller lets these pointers overlap, mark them __restrict__, so that the loads can be issued together.</source>
        <translation>Der Compiler muss {0} hinter früheren Stores belassen, weil {1} auf denselben Speicher zeigen könnten. Wenn sich diese Zeiger bei keinem Aufrufer überlappen, markieren Sie sie mit __restrict__, damit die Loads gemeinsam starten können.</translation>
    </message>
    <message>
        <source>loads held behind stores</source>
        <translation>hinter Stores gehaltene Loads</translation>
    </message>
    <message>
        <source>Stay in float</source>
        <translation>Bei float bleiben</translation>
    </message>
    <message>
        <source>The kernel has no double data, yet does {} operations and conversions in double at {}. A literal such as 0.5 is a double: write 0.5f. The results may change in their last bits.</source>
        <translation>Der Kernel hat keine double-Daten, führt aber {0} Operationen und Umwandlungen in double aus ({1}). Ein Literal wie 0.5 ist ein double: Schreiben Sie 0.5f. Die letzten Bits der Ergebnisse können sich ändern.</translation>
    </message>
    <message>
        <source>operations in double</source>
        <translation>Operationen in double</translation>
    </message>
    <message>
        <source>Avoid dividing by a variable</source>
        <translation>Division durch eine Variable vermeiden</translation>
    </message>
    <message>
        <source>, in a loop,</source>
        <translation>, in einer Schleife,</translation>
    </message>
    <message>
        <source>up to {}</source>
        <translation>bis zu {0}</translation>
    </message>
    <message>
        <source>dozens of</source>
        <translation>Dutzende</translation>
    </message>
    <message>
        <source>A GPU has no instruction for integer division. Dividing by a variable at {}{} takes {} instructions. Make the divisor a constant or a template argument, take rows and columns from a two-dimensional grid, or use a shift if the divisor is a power of two.</source>
        <translation>Eine GPU hat keine Instruktion für die Ganzzahldivision. Die Division durch eine Variable in {0}{1} braucht {2} Instruktionen. Machen Sie den Divisor zur Konstante oder zum Template-Argument, nehmen Sie Zeilen und Spalten aus einem zweidimensionalen Grid, oder verwenden Sie einen Shift, wenn der Divisor eine Zweierpotenz ist.</translation>
    </message>
    <message>
        <source>instructions of a division</source>
        <translation>Instruktionen einer Division</translation>
    </message>
    <message>
        <source>Avoid flat accesses</source>
        <translation>Flat-Zugriffe vermeiden</translation>
    </message>
    <message>
        <source>Flat accesses at {} ({} in all) may reach either LDS or global memory, so the code has to wait for both. The compiler emits them for a pointer that is volatile, is read from memory, or may point to either kind of memory. Use the array or the parameter directly instead.</source>
        <translation>Flat-Zugriffe in {0} (insgesamt {1}) können LDS oder globalen Speicher erreichen, daher muss der Code auf beides warten. Der Compiler erzeugt sie für einen Zeiger, der volatile ist, aus dem Speicher gelesen wird oder auf beide Speicherarten zeigen kann. Verwenden Sie stattdessen direkt das Array oder den Parameter.</translation>
    </message>
    <message>
        <source>flat accesses</source>
        <translation>Flat-Zugriffe</translation>
    </message>
    <message>
        <source>has a reduction of {}, which must be from 1 to its {} units</source>
        <translation>hat eine Senkung um {0}, die zwischen 1 und den {1} Einheiten liegen muss</translation>
    </message>
    <message>
        <source>has no name, or has the same name as another limiting resource</source>
        <translation>hat keinen Namen oder denselben Namen wie eine andere begrenzende Ressource</translation>
    </message>
    <message>
        <source>{} by {} {} per {}, to {}</source>
        <translation>{0} um {1} {2} je {3}, auf {4}</translation>
    </message>
    <message>
        <source>The report does not list every resource that limits the kernel&apos;s residency.</source>
        <translation>Der Bericht nennt nicht jede Ressource, die die Residenz des Kernels begrenzt.</translation>
    </message>
    <message>
        <source>For one of the resources that limit the kernel&apos;s residency, the report does not say how much must be cut.</source>
        <translation>Für eine der Ressourcen, die die Residenz des Kernels begrenzen, nennt der Bericht nicht, wie viel eingespart werden muss.</translation>
    </message>
    <message>
        <source>Reach {} waves per SIMD</source>
        <translation>{0} Waves je SIMD erreichen</translation>
    </message>
    <message>
        <source>all of these together: </source>
        <translation>all dies zusammen: </translation>
    </message>
    <message>
        <source>To go from {} to {} waves per SIMD, cut {}{}. More waves may not be faster, so measure the result.</source>
        <translation>Um von {0} auf {1} Waves je SIMD zu kommen, senken Sie {2}{3}. Mehr Waves sind nicht immer schneller, also messen Sie das Ergebnis.</translation>
    </message>
    <message>
        <source>the LDS buffer</source>
        <translation>dem LDS-Puffer</translation>
    </message>
    <message>
        <source>The conflicts in {} rest on a bank model that is not validated.</source>
        <translation>Die Konflikte in {0} beruhen auf einem nicht validierten Bankmodell.</translation>
    </message>
    <message>
        <source>has counts of packets or rounds that contradict each other</source>
        <translation>hat Paket- oder Rundenzahlen, die sich widersprechen</translation>
    </message>
    <message>
        <source>Change the layout of {}</source>
        <translation>Layout ändern: {0}</translation>
    </message>
    <message>
        <source>Try another pitch or padding for {}: {} conflicted packets take {} extra rounds. Rounds are not cycles, and accesses whose addresses were not proven are not covered. Check LDS residency and speed afterwards.</source>
        <translation>Versuchen Sie für {0} einen anderen Zeilenabstand oder Padding: {1} Pakete mit Konflikten brauchen {2} zusätzliche Runden. Runden sind keine Takte, und Zugriffe mit unbewiesenen Adressen sind nicht erfasst. Prüfen Sie danach LDS-Residenz und Tempo.</translation>
    </message>
    <message>
        <source>LDS rounds</source>
        <translation>LDS-Runden</translation>
    </message>
    <message>
        <source>Advice on a Loom report needs a successful compile for an AMD GPU.</source>
        <translation>Vorschläge zu einem Loom-Bericht setzen eine erfolgreiche Kompilierung für eine AMD-GPU voraus.</translation>
    </message>
    <message>
        <source>is empty, or the name of another entry</source>
        <translation>ist leer oder der Name eines anderen Eintrags</translation>
    </message>
    <message>
        <source>is {}, but there are {} groups</source>
        <translation>ist {0}, aber es gibt {1} Gruppen</translation>
    </message>
    <message>
        <source>word i</source>
        <translation>Wort i</translation>
    </message>
    <message>
        <source>element i</source>
        <translation>Element i</translation>
    </message>
    <message>
        <source>store {} at i ^ (i / {} % {}{}), which needs no more LDS but some arithmetic in every access</source>
        <translation>speichern Sie {0} an Position i ^ (i / {1} % {2}{3}), was kein weiteres LDS, aber etwas Arithmetik je Zugriff braucht</translation>
    </message>
    <message>
        <source>an unknown amount of occupancy</source>
        <translation>unbekannt viel Belegung</translation>
    </message>
    <message>
        <source>no occupancy</source>
        <translation>keine Belegung</translation>
    </message>
    <message>
        <source>occupancy, from {} to {} waves per SIMD</source>
        <translation>Belegung, von {0} auf {1} Waves je SIMD</translation>
    </message>
    <message>
        <source>{} words</source>
        <translation>{0} Wörter</translation>
    </message>
    <message>
        <source>{} elements</source>
        <translation>{0} Elemente</translation>
    </message>
    <message>
        <source>pad each row from {} to {}</source>
        <translation>verlängern Sie jede Zeile von {0} auf {1}</translation>
    </message>
    <message>
        <source>store {} at i + i / {}{}, for a row pitch of {}</source>
        <translation>speichern Sie {0} an Position i + i / {1}{2}, was einen Zeilenabstand von {3} ergibt</translation>
    </message>
    <message>
        <source>{}, which costs {} bytes of LDS and {}</source>
        <translation>{0}; das kostet {1} Bytes LDS und {2}</translation>
    </message>
    <message>
        <source>{} has bank conflicts at {}, but no pitch or swizzle that fits removes even half of them.</source>
        <translation>{0} hat Bankkonflikte in {1}, aber kein passender Zeilenabstand oder Swizzle beseitigt auch nur die Hälfte.</translation>
    </message>
    <message>
        <source>Swizzle {}</source>
        <translation>Swizzle für {0}</translation>
    </message>
    <message>
        <source>Pad {}</source>
        <translation>Padding für {0}</translation>
    </message>
    <message>
        <source>the conflicts from all accesses to the array</source>
        <translation>die Konflikte bei allen Zugriffen auf das Array</translation>
    </message>
    <message>
        <source>{:.0f}% of the conflicts (the best of the layouts tried)</source>
        <translation>{0}% der Konflikte (mehr schafft kein getestetes Layout)</translation>
        <extra-po-flags>c-format</extra-po-flags>
    </message>
    <message>
        <source>Bank conflicts in {} at {} take {} passes where {} would do. To remove {}, {}.</source>
        <translation>Bankkonflikte in {0} ({1}) brauchen {2} Durchgänge, wo {3} genügten. Um {4} zu beseitigen, {5}.</translation>
    </message>
    <message>
        <source>LDS passes of {}</source>
        <translation>LDS-Durchgänge von {0}</translation>
    </message>
    <message>
        <source> Or {}.</source>
        <translation> Oder {0}.</translation>
    </message>
    <message>
        <source> Heddle can try the second of these layouts for you.</source>
        <translation> Das zweite dieser Layouts kann Heddle für Sie testen.</translation>
    </message>
    <message>
        <source> The conflict is in an instruction with two addresses, and each address has the conflict by itself. The bank model was measured only for single addresses, so the number of passes for the pair is a guess.</source>
        <translation> Der Konflikt liegt in einer Instruktion mit zwei Adressen und entsteht schon bei jeder Adresse allein. Das Bankmodell wurde nur für einzelne Adressen gemessen, daher ist die Zahl der Durchgänge für das Paar geraten.</translation>
    </message>
    <message>
        <source>the count is an estimate: </source>
        <translation>die Anzahl ist geschätzt: </translation>
    </message>
    <message>
        <source>only what a compiler assumes</source>
        <translation>nur die Annahme eines Compilers</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>the bank model of {} for {} is {}</source>
        <translation>das Bankmodell von {0} für {1} ist {2}</translation>
    </message>
    <message>
        <source>{} has bank conflicts at {}, but Heddle could not search for a better layout: there were too many addresses to replay, or the recorded workgroups had no conflicts.</source>
        <translation>{0} hat Bankkonflikte in {1}, aber Heddle konnte kein besseres Layout suchen: Es gab zu viele Adressen zum Nachspielen, oder die aufgezeichneten Workgroups hatten keine Konflikte.</translation>
    </message>
    <message>
        <source>{} may have bank conflicts at {}, but {}.</source>
        <translation>{0} hat vielleicht Bankkonflikte in {1}, aber {2}.</translation>
    </message>
    <message>
        <source>Coalesce the accesses to {}</source>
        <translation>Zugriffe zusammenfassen: {0}</translation>
    </message>
    <message>
        <source>Each access to {} at {} touches {} sectors of 32 bytes and uses {:.0f}% of their bytes. </source>
        <translation>Jeder Zugriff auf {0} in {1} berührt {2} Sektoren zu 32 Bytes und nutzt {3}% ihrer Bytes. </translation>
        <extra-po-flags>c-format</extra-po-flags>
    </message>
    <message>
        <source>global sectors</source>
        <translation>globale Sektoren</translation>
    </message>
    <message>
        <source>Bring the gathered elements of {} closer together</source>
        <translation>Gather-Zugriffe auf {0} näher zusammenbringen</translation>
    </message>
    <message>
        <source>This is a gather or a scatter: each lane takes its position from an index array, so the data decides how well the access coalesces. Sort or renumber the indices so that neighbouring threads get nearby positions, or let a whole wave work on one run of consecutive indices.</source>
        <translation>Das ist ein Gather oder Scatter: Jede Lane nimmt ihre Position aus einem Index-Array, daher bestimmen die Daten, wie gut die Zugriffe zusammengefasst werden. Sortieren Sie die Indizes oder nummerieren Sie sie neu, sodass benachbarte Threads nahe Positionen erhalten, oder lassen Sie ganze Waves je eine zusammenhängende Folge von Indizes bearbeiten.</translation>
    </message>
    <message>
        <source>Let threads that are neighbours in x take neighbouring elements: swap the indices, make each field an array of its own, or pass a tile through LDS.</source>
        <translation>Lassen Sie in x benachbarte Threads benachbarte Elemente nehmen: Vertauschen Sie die Indizes, machen Sie jedes Feld zu einem eigenen Array oder führen Sie eine Kachel durch das LDS.</translation>
    </message>
    <message>
        <source>The accesses to {} at {} may be uncoalesced, but their counts are estimates.</source>
        <translation>Die Zugriffe auf {0} in {1} sind vielleicht nicht zusammengefasst, aber ihre Zahlen sind geschätzt.</translation>
    </message>
    <message>
        <source>the number of workgroups that a compute unit can hold</source>
        <translation>die Zahl der Workgroups, die eine Compute Unit fasst</translation>
    </message>
    <message>
        <source>the registers that the compiler reserves</source>
        <translation>die vom Compiler reservierten Register</translation>
    </message>
    <message>
        <source>Stop the spills</source>
        <translation>Spills beseitigen</translation>
    </message>
    <message>
        <source>{} vector registers spill to memory. </source>
        <translation>{0} Vektorregister werden in den Speicher ausgelagert. </translation>
    </message>
    <message>
        <source>Stop the spills with launch bounds</source>
        <translation>Spills mit Launch Bounds beseitigen</translation>
    </message>
    <message>
        <source>The launch has {} threads a block, so</source>
        <translation>Der Start hat {0} Threads je Block, daher gilt:</translation>
    </message>
    <message>
        <source>If no launch has more than {} threads a block,</source>
        <translation>Hat kein Start mehr als {0} Threads je Block, gilt:</translation>
    </message>
    <message>
        <source>The compiler allows for {} threads a block, which leaves each thread too few registers. {} __launch_bounds__({}) lets the compiler use more registers, at some cost in occupancy.</source>
        <translation>Der Compiler rechnet mit {0} Threads je Block, sodass jedem Thread zu wenige Register bleiben. {1} __launch_bounds__({2}) erlaubt dem Compiler mehr Register, auf Kosten der Belegung.</translation>
    </message>
    <message>
        <source> at </source>
        <translation> in </translation>
    </message>
    <message>
        <source>Keep fewer values live{}: use a smaller tile or unroll less. If the launch bounds ask for a minimum number of waves, lower that number.</source>
        <translation>Halten Sie weniger Werte gleichzeitig in Registern{0}: Nehmen Sie eine kleinere Kachel, oder entrollen Sie weniger. Verlangen die Launch Bounds eine Mindestzahl von Waves, senken Sie diese.</translation>
    </message>
    <message>
        <source>Keep {} in registers</source>
        <translation>{0} in Registern halten</translation>
    </message>
    <message>
        <source>Fully unroll the loops over the array ({}), so that every index is a constant.</source>
        <translation>Entrollen Sie die Schleifen über das Array vollständig ({0}), damit jeder Index eine Konstante ist.</translation>
    </message>
    <message>
        <source>Index the array only by constants and the counters of unrolled loops, or move it to LDS.</source>
        <translation>Indizieren Sie das Array nur mit Konstanten und Zählern entrollter Schleifen, oder legen Sie es ins LDS.</translation>
    </message>
    <message>
        <source>The array {} ({} bytes a thread) is in scratch memory, because its index at {} is not known when compiling. {}</source>
        <translation>Das Array {0} ({1} Bytes je Thread) liegt im Scratch-Speicher, weil sein Index in {2} beim Kompilieren unbekannt ist. {3}</translation>
    </message>
    <message>
        <source>The kernel&apos;s dynamic LDS is not known without a launch, so Heddle cannot tell what limits its occupancy.</source>
        <translation>Ohne Start ist das dynamische LDS des Kernels unbekannt, daher kann Heddle nicht sagen, was die Belegung begrenzt.</translation>
    </message>
    <message>
        <source>The limit that {} put on occupancy is not known for this target.</source>
        <translation>Wie stark die Belegung durch {0} begrenzt wird, ist für dieses Ziel unbekannt.</translation>
    </message>
    <message>
        <source>The kernel&apos;s occupancy is limited by {}, which cannot be cut.</source>
        <translation>Die Belegung ist durch {0} begrenzt, und das lässt sich nicht senken.</translation>
    </message>
    <message>
        <source>The kernel spills already, so cutting registers would cost more time than the extra waves would save.</source>
        <translation>Der Kernel hat schon Spills, daher würden weniger Register mehr Zeit kosten, als die zusätzlichen Waves sparen.</translation>
    </message>
    <message>
        <source> bytes</source>
        <translation> Bytes</translation>
    </message>
    <message>
        <source>{} from {} to {}{}</source>
        <translation>{0} von {1} auf {2}{3}</translation>
    </message>
    <message>
        <source> with an assumed {} threads a block</source>
        <translation> (bei angenommenen {0} Threads je Block)</translation>
    </message>
    <message>
        <source> together</source>
        <translation> zusammen</translation>
    </message>
    <message>
        <source>To go from {} to {} waves per SIMD{}, cut {}{}. More waves may not be faster, so measure the result.</source>
        <translation>Um von {0} auf {1} Waves je SIMD zu kommen{2}, senken Sie {3}{4}. Mehr Waves sind nicht immer schneller, also messen Sie das Ergebnis.</translation>
    </message>
    <message>
        <source> Launch bounds can ask the compiler for this occupancy, but the kernel may then spill.</source>
        <translation> Mit Launch Bounds lässt sich diese Belegung vom Compiler verlangen, aber dann kann es Spills geben.</translation>
    </message>
    <message>
        <source>The block leaves lanes idle, but the kernel never reads its thread index, so more threads would all do the same work and race with each other. Divide the work among threads first.</source>
        <translation>Der Block lässt Lanes untätig, aber der Kernel liest nie seinen Thread-Index, daher würden weitere Threads alle dieselbe Arbeit tun und Races erzeugen. Teilen Sie die Arbeit zuerst auf Threads auf.</translation>
    </message>
    <message>
        <source>Fill the block&apos;s last wave</source>
        <translation>Alle Waves des Blocks füllen</translation>
    </message>
    <message>
        <source>A block of {} threads leaves {} of the {} lanes of its last wave idle. Use a multiple of {}, such as {}.</source>
        <translation>Ein Block mit {0} Threads füllt seine Waves nicht: Am Ende bleiben {1} von {2} Lanes untätig. Nehmen Sie ein Vielfaches von {3}, etwa {4}.</translation>
    </message>
    <message>
        <source>idle lanes in a block</source>
        <translation>untätige Lanes je Block</translation>
    </message>
    <message>
        <source> The grid follows from {}, so set {} = {}.</source>
        <translation> Das Grid folgt aus {0}, setzen Sie also {1} = {2}.</translation>
    </message>
    <message>
        <source> The grid must change with the block size, so Heddle can try this only if one parameter sets both.</source>
        <translation> Das Grid muss sich mit der Blockgröße ändern; Heddle kann das daher nur testen, wenn ein Parameter beide bestimmt.</translation>
    </message>
    <message>
        <source>an unknown line</source>
        <translation>einer unbekannten Zeile</translation>
    </message>
    <message>
        <source>line </source>
        <translation>Zeile </translation>
    </message>
    <message>
        <source>{} more</source>
        <translation>{0} weitere</translation>
    </message>
    <message>
        <source>lines {} and {}</source>
        <translation>Zeilen {0} und {1}</translation>
    </message>
    <message>
        <source>the place for the edit was not found in the source; it may lie in a macro or in another file</source>
        <translation>die Stelle für die Änderung wurde im Quelltext nicht gefunden; sie liegt vielleicht in einem Makro oder einer anderen Datei</translation>
    </message>
    <message>
        <source>{} kernels are named {}, and the edit is for only one of them</source>
        <translation>{0} Kernel heißen {1}, und die Änderung gilt nur für einen</translation>
    </message>
    <message>
        <source>the brackets around the place for the edit lie in a macro</source>
        <translation>die Klammern um die Stelle der Änderung liegen in einem Makro</translation>
    </message>
    <message>
        <source>the loop already has a hint that is not a plain #pragma, so Heddle cannot replace it</source>
        <translation>die Schleife hat schon einen Hinweis, der kein einfaches #pragma ist, daher kann Heddle ihn nicht ersetzen</translation>
    </message>
    <message>
        <source>the array is used inside a macro, where its index cannot be edited</source>
        <translation>das Array wird in einem Makro verwendet, wo sich sein Index nicht ändern lässt</translation>
    </message>
    <message>
        <source>the index at line {} changes a variable, and the edit would have to evaluate it twice</source>
        <translation>der Index in Zeile {0} ändert eine Variable, und die Änderung müsste ihn zweimal auswerten</translation>
    </message>
    <message>
        <source>line {} uses {} other than as an array</source>
        <translation>Zeile {0} verwendet {1} nicht als Array</translation>
    </message>
    <message>
        <source>Line {} uses {} other than by its subscripts, so the edit may change which elements that line refers to.</source>
        <translation>Zeile {0} verwendet {1} nicht über seine Indizes, daher kann die Änderung beeinflussen, auf welche Elemente sich die Zeile bezieht.</translation>
    </message>
    <message>
        <source>waits for all loads</source>
        <translation>Warten auf alle Loads</translation>
    </message>
    <message>
        <source>LDS passes</source>
        <translation>LDS-Durchgänge</translation>
    </message>
    <message>
        <source>, and nothing got worse</source>
        <translation>; nichts wurde schlechter</translation>
    </message>
    <message>
        <source>, and these got worse: </source>
        <translation>; schlechter wurden: </translation>
    </message>
    <message>
        <source>The {} improved{}.</source>
        <translation>Besser geworden: {0}{1}.</translation>
    </message>
    <message>
        <source>The {} did not improve{}.</source>
        <translation>Nicht besser geworden: {0}{1}.</translation>
    </message>
    <message>
        <source>Unknown, so not compared: {}.</source>
        <translation>Unbekannt, daher nicht verglichen: {0}.</translation>
    </message>
    <message>
        <source>The edit saves {:.1f}% of the time (95% interval {:.1f}% to {:.1f}%).</source>
        <translation>Die Änderung spart {0}% der Zeit (95%-Intervall {1}% bis {2}%).</translation>
    </message>
    <message>
        <source>the version without the edit does not run to its end{}</source>
        <translation>die Version ohne die Änderung läuft nicht bis zum Ende{0}</translation>
    </message>
    <message>
        <source>the run stopped: {}</source>
        <translation>der Lauf brach ab: {0}</translation>
    </message>
    <message>
        <source>The edited kernel has a new fault at line {}: {}.</source>
        <translation>Der geänderte Kernel hat einen neuen Fehler in Zeile {0}: {1}.</translation>
    </message>
    <message>
        <source>the edit for this suggestion has to be made by hand</source>
        <translation>die Änderung für diesen Vorschlag muss von Hand vorgenommen werden</translation>
    </message>
    <message>
        <source>The edit does not change the machine code.</source>
        <translation>Die Änderung lässt den Maschinencode unverändert.</translation>
    </message>
    <message>
        <source>The outputs agree.</source>
        <translation>Die Ausgaben stimmen überein.</translation>
    </message>
    <message>
        <source>The edit does not compile: </source>
        <translation>Die Änderung lässt sich nicht kompilieren: </translation>
    </message>
    <message>
        <source>The edit could not be tried: {}.</source>
        <translation>Die Änderung ließ sich nicht testen: {0}.</translation>
    </message>
    <message>
        <source>Keep a tile of {} in LDS</source>
        <translation>Eine Kachel von {0} im LDS halten</translation>
    </message>
    <message>
        <source>A workgroup loads each byte of {} about {} times, at {}. The repeated loads hit the cache, but each still costs a cache access. Load a tile into LDS once, wait at a barrier, and read the tile from there.</source>
        <translation>Eine Workgroup lädt jedes Byte von {0} etwa {1}-mal ({2}). Die wiederholten Loads treffen den Cache, kosten aber trotzdem je einen Cache-Zugriff. Laden Sie eine Kachel einmal ins LDS, warten Sie an einer Barriere, und lesen Sie die Kachel von dort.</translation>
    </message>
    <message>
        <source>bytes loaded from {}</source>
        <translation>geladene Bytes aus {0}</translation>
    </message>
    <message>
        <source>Compute more results in each thread</source>
        <translation>Mehr Ergebnisse je Thread berechnen</translation>
    </message>
    <message>
        <source>Each word in LDS is read about {} times, at {}, and a read feeds only {:.1f} floating-point operations. Give each thread a small tile of results, such as 4 × 4, so that a word in a register serves several of them.</source>
        <translation>Jedes Wort im LDS wird etwa {0}-mal gelesen ({1}), und auf einen Lesezugriff kommen nur {2} Gleitkommaoperationen. Geben Sie jedem Thread eine kleine Kachel von Ergebnissen, etwa 4 × 4, damit ein Wort im Register mehreren davon dient.</translation>
    </message>
    <message>
        <source>bytes read from LDS</source>
        <translation>aus dem LDS gelesene Bytes</translation>
    </message>
    <message>
        <source>Give the work to neighbouring threads</source>
        <translation>Die Arbeit benachbarten Threads geben</translation>
    </message>
    <message>
        <source>The accesses at {} run with {:.1f} of {} lanes active on average, with idle lanes between them. Give the work to the first threads of the block, so that whole waves skip it.</source>
        <translation>Die Zugriffe ({0}) laufen im Mittel mit {1} von {2} aktiven Lanes, mit untätigen Lanes dazwischen. Geben Sie die Arbeit den ersten Threads des Blocks, damit ganze Waves sie überspringen.</translation>
    </message>
    <message>
        <source>memory requests</source>
        <translation>Speicheranfragen</translation>
    </message>
    <message>
        <source>nothing uses the tuned parameter {}; pass it on, as in defines = [&quot;{}=${{{}}}&quot;], kernel = &quot;name&lt;${{{}}}&gt;&quot; or block = [&quot;{}&quot;]</source>
        <translation>nichts verwendet den zu tunenden Parameter {0}; reichen Sie ihn weiter, etwa mit defines = [&quot;{1}=${{{2}}}&quot;], kernel = &quot;name&lt;${{{3}}}&gt;&quot; oder block = [&quot;{4}&quot;]</translation>
    </message>
    <message>
        <source>the experiment lists nothing to tune; add a table such as: [tune.values] TILE = [16, 32, 64]</source>
        <translation>das Experiment nennt nichts zum Tunen; ergänzen Sie eine Tabelle wie: [tune.values] TILE = [16, 32, 64]</translation>
    </message>
    <message>
        <source>the budget must be from 1 to {} candidates</source>
        <translation>das Budget muss zwischen 1 und {0} Kandidaten liegen</translation>
    </message>
    <message>
        <source>none of the {:.0f} combinations of values meets the constraints</source>
        <translation>keine der {0} Kombinationen von Werten erfüllt die Bedingungen</translation>
    </message>
    <message>
        <source>a constraint</source>
        <translation>eine Bedingung</translation>
    </message>
    <message>
        <source>no combination of values was found that meets the constraints</source>
        <translation>es wurde keine Kombination von Werten gefunden, die die Bedingungen erfüllt</translation>
    </message>
    <message>
        <source>lacks a candidate that the file refers to, or has a candidate without a value for each tuned parameter</source>
        <translation>enthält einen Kandidaten nicht, auf den die Datei verweist, oder enthält einen, der nicht für jeden Parameter einen Wert hat</translation>
    </message>
    <message>
        <source>the block has {} threads, and {} allows {}</source>
        <translation>der Block hat {0} Threads, und {1} erlaubt {2}</translation>
    </message>
    <message>
        <source>{} bytes of LDS are more than the {} that a workgroup may use</source>
        <translation>{0} Bytes LDS sind mehr als die {1}, die eine Workgroup nutzen darf</translation>
    </message>
    <message>
        <source>not even one block fits on a compute unit</source>
        <translation>eine Compute Unit fasst nicht einmal einen Block</translation>
    </message>
    <message>
        <source>grid</source>
        <translation>Grid</translation>
    </message>
    <message>
        <source>block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>line {}: {}</source>
        <translation>Zeile {0}: {1}</translation>
    </message>
    <message>
        <source>the baseline did not run to its end when it was compared with this candidate</source>
        <translation>die Basis lief beim Vergleich mit diesem Kandidaten nicht bis zum Ende</translation>
    </message>
    <message>
        <source>the baseline</source>
        <translation>die Basis</translation>
    </message>
    <message>
        <source>The baseline has a problem that should be fixed before any tuning: {}. The candidates may have the same problem.</source>
        <translation>Die Basis hat ein Problem, das vor jedem Tuning behoben werden sollte: {0}. Die Kandidaten können dasselbe Problem haben.</translation>
    </message>
    <message>
        <source>The baseline changes no buffer, so comparing outputs cannot show that a candidate is correct.</source>
        <translation>Die Basis ändert keinen Puffer, daher kann der Vergleich der Ausgaben nicht zeigen, dass ein Kandidat korrekt ist.</translation>
    </message>
    <message>
        <source>{}; the results so far are kept, so run the sweep again to go on</source>
        <translation>{0}; die bisherigen Ergebnisse bleiben erhalten, starten Sie den Sweep also erneut, um fortzufahren</translation>
    </message>
    <message>
        <source>the same code and launch as </source>
        <translation>derselbe Code und Start wie </translation>
    </message>
    <message>
        <source>the winner could not be confirmed: {}; run the sweep again to go on</source>
        <translation>der Sieger ließ sich nicht bestätigen: {0}; starten Sie den Sweep erneut, um fortzufahren</translation>
    </message>
    <message>
        <source>{} was faster than the baseline once, but not when timed again.</source>
        <translation>{0} war einmal schneller als die Basis, bei erneuter Messung aber nicht.</translation>
    </message>
    <message>
        <source>the number of jobs must be from 1 to {}</source>
        <translation>die Zahl der Aufträge muss zwischen 1 und {0} liegen</translation>
    </message>
    <message>
        <source>several jobs on one GPU would spoil each other&apos;s times; give a launcher that finds each job a GPU of its own, such as &apos;srun --gpus=1&apos;</source>
        <translation>mehrere Aufträge auf einer GPU würden einander die Zeiten verfälschen; geben Sie einen Starter an, der jedem Auftrag eine eigene GPU zuteilt, etwa &apos;srun --gpus=1&apos;</translation>
    </message>
    <message>
        <source>the experiment has no launch</source>
        <translation>das Experiment hat keinen Start</translation>
    </message>
    <message>
        <source>line {}</source>
        <translation>Zeile {0}</translation>
    </message>
    <message>
        <source>The options differ in {}.</source>
        <translation>Die Optionen unterscheiden sich in {0}.</translation>
    </message>
    <message>
        <source>{} has changed since this version was compiled, so the version cannot be compiled for {}; go back to {}, or set a new baseline</source>
        <translation>{0} hat sich geändert, seit diese Version kompiliert wurde, daher lässt sich die Version nicht für {1} kompilieren; kehren Sie zu {2} zurück, oder setzen Sie eine neue Basis</translation>
    </message>
    <message>
        <source>it is a saved report, which holds nothing to run</source>
        <translation>sie ist ein gespeicherter Bericht, der nichts Ausführbares enthält</translation>
    </message>
    <message>
        <source>The baseline did not run: {}.</source>
        <translation>Die Basis lief nicht: {0}.</translation>
    </message>
    <message>
        <source>the CPU</source>
        <translation>der CPU</translation>
    </message>
    <message>
        <source>the bundled kernel {} is missing</source>
        <translation>der mitgelieferte Kernel {0} fehlt</translation>
    </message>
    <message>
        <source>{} faulted: {}</source>
        <translation>{0} schlug fehl: {1}</translation>
    </message>
    <message>
        <source>the runner sent no result</source>
        <translation>der Runner sandte kein Ergebnis</translation>
    </message>
    <message>
        <source>buffer </source>
        <translation>Puffer </translation>
    </message>
    <message>
        <source>constant </source>
        <translation>Konstante </translation>
    </message>
    <message>
        <source>{} has no __constant__ or __device__ variable of that name that the host can set</source>
        <translation>{0} hat keine __constant__- oder __device__-Variable dieses Namens, die der Host setzen kann</translation>
    </message>
    <message>
        <source>the value has {} bytes, and the variable only {}</source>
        <translation>der Wert hat {0} Bytes, die Variable nur {1}</translation>
    </message>
    <message>
        <source>the block has {} threads, and the kernel allows at most {}</source>
        <translation>der Block hat {0} Threads, und der Kernel erlaubt höchstens {1}</translation>
    </message>
    <message>
        <source>the block is {}, and the kernel requires {}</source>
        <translation>der Block ist {0}, und der Kernel verlangt {1}</translation>
    </message>
    <message>
        <source>{} arguments are given, and {} takes {}</source>
        <translation>{0} Argumente sind angegeben, aber {1} erwartet {2}</translation>
    </message>
    <message>
        <source>there are too many values</source>
        <translation>es gibt zu viele Werte</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is unknown or given twice</source>
        <translation>&apos;{0}&apos; ist unbekannt oder doppelt angegeben</translation>
    </message>
    <message>
        <source>{}; the names are {}</source>
        <translation>{0}; die Namen sind {1}</translation>
    </message>
    <message>
        <source>no value is given for {}</source>
        <translation>es fehlt ein Wert für {0}</translation>
    </message>
    <message>
        <source>it takes a number, not a buffer</source>
        <translation>hier wird eine Zahl erwartet, kein Puffer</translation>
    </message>
    <message>
        <source>give its fields in braces, such as {{{} = 1}}</source>
        <translation>geben Sie die Felder in geschweiften Klammern an, etwa {{{0} = 1}}</translation>
    </message>
    <message>
        <source>Heddle cannot fill in a value of this type; write {{}} to leave it zero</source>
        <translation>Heddle kann keinen Wert dieses Typs einsetzen; schreiben Sie {{}}, um ihn auf null zu lassen</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a buffer; give one as TYPE[COUNT]:FILL, such as f32[1024]:random, or name one, as in NAME or NAME + 16</source>
        <translation>&apos;{0}&apos; ist kein Puffer; geben Sie einen als TYP[ANZAHL]:FÜLLUNG an, etwa f32[1024]:random, oder nennen Sie einen, wie NAME oder NAME + 16</translation>
    </message>
    <message>
        <source>{} is declared as {} but given {} elements; the kernel sees their raw bits.</source>
        <translation>{0} ist als {1} deklariert, erhält aber {2}-Elemente; der Kernel sieht ihre rohen Bits.</translation>
    </message>
    <message>
        <source>{}: {} bytes of static and {} of dynamic LDS are more than the {} that {} gives a workgroup</source>
        <translation>{0}: {1} Bytes statisches und {2} dynamisches LDS sind mehr als die {3}, die {4} einer Workgroup gibt</translation>
    </message>
    <message>
        <source>there is no buffer &apos;{}&apos;; the buffers are {}</source>
        <translation>es gibt keinen Puffer &apos;{0}&apos;; die Puffer sind {1}</translation>
    </message>
    <message>
        <source>the code for NVIDIA has no kernel {}</source>
        <translation>der Code für NVIDIA hat keinen Kernel {0}</translation>
    </message>
    <message>
        <source>CPU executor on {} threads</source>
        <translation>CPU-Executor mit {0} Threads</translation>
    </message>
    <message>
        <source>CPU executor</source>
        <translation>CPU-Executor</translation>
    </message>
    <message>
        <source> is missing</source>
        <translation> fehlt</translation>
    </message>
    <message>
        <source>AMD GPU</source>
        <translation>AMD-GPU</translation>
    </message>
    <message>
        <source>NVIDIA GPU</source>
        <translation>NVIDIA-GPU</translation>
    </message>
    <message>
        <source>unknown device &apos;{}&apos;; use cpu, hip or cuda, and for a second GPU hip:1 or cuda:1</source>
        <translation>unbekanntes Gerät &apos;{0}&apos;; verwenden Sie cpu, hip oder cuda, für eine zweite GPU hip:1 oder cuda:1</translation>
    </message>
    <message>
        <source>of an unknown architecture</source>
        <translation>von unbekannter Architektur</translation>
    </message>
    <message>
        <source>{} is {}, which is not one of Heddle&apos;s targets</source>
        <translation>{0} ist {1}, und das ist keines der Ziele von Heddle</translation>
    </message>
    <message>
        <source>the last GPU is </source>
        <translation>die letzte GPU ist </translation>
    </message>
    <message>
        <source>the device &apos;{}&apos; cannot be used: {}</source>
        <translation>das Gerät &apos;{0}&apos; ist nicht verwendbar: {1}</translation>
    </message>
    <message>
        <source>write random or random(LOW,HIGH)</source>
        <translation>schreiben Sie random oder random(LOW,HIGH)</translation>
    </message>
    <message>
        <source>in random(LOW,HIGH), LOW must be below HIGH</source>
        <translation>in random(LOW,HIGH) muss LOW unter HIGH liegen</translation>
    </message>
    <message>
        <source>{} cannot hold the range random{}</source>
        <translation>{0} kann den Bereich random{1} nicht darstellen</translation>
    </message>
    <message>
        <source>{} values are given for {} elements</source>
        <translation>{0} Werte sind für {1} Elemente angegeben</translation>
    </message>
    <message>
        <source>the fill must be zero, iota, random, random(LOW,HIGH), a constant, {{a list}} or @file.npy</source>
        <translation>die Füllung muss zero, iota, random, random(LOW,HIGH), eine Konstante, {{eine Liste}} oder @datei.npy sein</translation>
    </message>
    <message>
        <source>{} cannot hold {}</source>
        <translation>{0} kann {1} nicht darstellen</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a buffer; write TYPE[COUNT]:FILL, such as f32[1024]:random</source>
        <translation>&apos;{0}&apos; ist kein Puffer; schreiben Sie TYP[ANZAHL]:FÜLLUNG, etwa f32[1024]:random</translation>
    </message>
    <message>
        <source>the count</source>
        <translation>die Anzahl</translation>
    </message>
    <message>
        <source>{} has {} elements, and the buffer has {}</source>
        <translation>{0} hat {1} Elemente, der Puffer {2}</translation>
    </message>
    <message>
        <source>{}: &apos;{}&apos; has more than three dimensions</source>
        <translation>{0}: &apos;{1}&apos; hat mehr als drei Dimensionen</translation>
    </message>
    <message>
        <source>{}: &apos;{}&apos; is impossibly large</source>
        <translation>{0}: &apos;{1}&apos; ist unmöglich groß</translation>
    </message>
    <message>
        <source>block: {} threads are more than the {} that a block can have</source>
        <translation>Block: {0} Threads sind mehr als die {1}, die ein Block haben kann</translation>
    </message>
    <message>
        <source>a tuned parameter needs a valid name that is not tuned already, and a list of at least one number</source>
        <translation>ein Tuning-Parameter braucht einen gültigen, noch nicht verwendeten Namen und eine Liste mit mindestens einer Zahl</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be a table</source>
        <translation>&apos;{0}&apos; muss eine Tabelle sein</translation>
    </message>
    <message>
        <source>a date or time has no meaning here; put an expression in quotes</source>
        <translation>ein Datum oder eine Uhrzeit ist hier ohne Sinn; setzen Sie einen Ausdruck in Anführungszeichen</translation>
    </message>
    <message>
        <source>each of the {} needs a name</source>
        <translation>jeder Eintrag in {0} braucht einen Namen</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be a number, not negative</source>
        <translation>&apos;{0}&apos; muss eine nicht negative Zahl sein</translation>
    </message>
    <message>
        <source>&apos;{}&apos; must be a whole number</source>
        <translation>&apos;{0}&apos; muss eine ganze Zahl sein</translation>
    </message>
    <message>
        <source>unknown key &apos;{}&apos; in {}; the keys are {}</source>
        <translation>unbekannter Schlüssel &apos;{0}&apos; ({1}); die Schlüssel sind {2}</translation>
    </message>
    <message>
        <source>a launch</source>
        <translation>ein Start</translation>
    </message>
    <message>
        <source>a launch needs a kernel, a grid and a block</source>
        <translation>ein Start braucht einen Kernel, ein Grid und einen Block</translation>
    </message>
    <message>
        <source>{}: fast_math must be true or false</source>
        <translation>{0}: fast_math muss true oder false sein</translation>
    </message>
    <message>
        <source>unknown experiment format {}; this Heddle reads format {}</source>
        <translation>unbekanntes Experimentformat {0}; diese Version von Heddle liest Format {1}</translation>
    </message>
    <message>
        <source>an experiment</source>
        <translation>ein Experiment</translation>
    </message>
    <message>
        <source>the experiment names no source; add a line such as: source = &quot;kernel.hip&quot;</source>
        <translation>das Experiment nennt keinen Quelltext; ergänzen Sie eine Zeile wie: source = &quot;kernel.hip&quot;</translation>
    </message>
    <message>
        <source>line {}: a key has more than {} parts</source>
        <translation>Zeile {0}: Ein Schlüssel hat mehr als {1} Teile</translation>
    </message>
    <message>
        <source>an experiment is limited to {} MiB; put large data in .npy files</source>
        <translation>ein Experiment ist auf {0} MiB begrenzt; legen Sie große Daten in .npy-Dateien</translation>
    </message>
    <message>
        <source>line {}, column {}: not valid TOML: {}</source>
        <translation>Zeile {0}, Spalte {1}: kein gültiges TOML: {2}</translation>
    </message>
    <message>
        <source>division by zero</source>
        <translation>Division durch null</translation>
    </message>
    <message>
        <source>there is no function {} of {} arguments; ceil_div, round_up, min, max and pow take two arguments, and sqrt and log2 take one</source>
        <translation>es gibt keine Funktion {0} mit {1} Argumenten; ceil_div, round_up, min, max und pow erwarten zwei Argumente, sqrt und log2 eines</translation>
    </message>
    <message>
        <source>unexpected &apos;{}&apos;</source>
        <translation>unerwartetes &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>a shift needs whole numbers, and a distance from 0 to 63</source>
        <translation>ein Shift braucht ganze Zahlen und eine Weite von 0 bis 63</translation>
    </message>
    <message>
        <source>it is nested more than {} levels deep</source>
        <translation>es ist tiefer als {0} Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>a value is missing</source>
        <translation>ein Wert fehlt</translation>
    </message>
    <message>
        <source>a &apos;)&apos; is missing</source>
        <translation>eine &apos;)&apos; fehlt</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a number that fits 64 bits</source>
        <translation>&apos;{0}&apos; ist keine Zahl, die in 64 Bit passt</translation>
    </message>
    <message>
        <source>the parameter {} is defined in terms of itself</source>
        <translation>die Definition des Parameters {0} verweist auf sich selbst</translation>
    </message>
    <message>
        <source>there is no parameter {}</source>
        <translation>es gibt keinen Parameter {0}</translation>
    </message>
    <message>
        <source>in &apos;{}&apos;</source>
        <translation>in &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is {}, but must be a whole number from {} to {}</source>
        <translation>&apos;{0}&apos; ist {1}, muss aber eine ganze Zahl sein, von {2} bis {3}</translation>
    </message>
    <message>
        <source>in &apos;{}&apos;: a &apos;}}&apos; is missing</source>
        <translation>in &apos;{0}&apos;: eine &apos;}}&apos; fehlt</translation>
    </message>
    <message>
        <source>the GPU would refuse this launch: the grid has {} blocks in {}, and the limit is {}</source>
        <translation>die GPU würde diesen Start ablehnen: Das Grid hat {0} Blöcke in {1}, und die Grenze ist {2}</translation>
    </message>
    <message>
        <source>the GPU would refuse this launch: the grid has {} threads in {}, and the limit is {}</source>
        <translation>die GPU würde diesen Start ablehnen: Das Grid hat {0} Threads in {1}, und die Grenze ist {2}</translation>
    </message>
    <message>
        <source>the GPU would refuse this launch: the block has {} threads in z, and the limit is {}</source>
        <translation>die GPU würde diesen Start ablehnen: Der Block hat {0} Threads in z, und die Grenze ist {1}</translation>
    </message>
    <message>
        <source>the GPU would refuse this launch: {} threads with {} registers each do not fit on a multiprocessor; use a smaller block, or __launch_bounds__({})</source>
        <translation>die GPU würde diesen Start ablehnen: {0} Threads mit je {1} Registern passen nicht auf einen Multiprozessor; verwenden Sie einen kleineren Block oder __launch_bounds__({2})</translation>
    </message>
    <message>
        <source>the GPU would refuse this launch: the kernel has {} bytes of static shared memory, and the limit is {}</source>
        <translation>die GPU würde diesen Start ablehnen: Der Kernel hat {0} Bytes statisches Shared Memory, und die Grenze ist {1}</translation>
    </message>
    <message>
        <source>{} takes {} bytes of shared memory, which is more than 48 KiB. A program must allow that before the launch, with cudaFuncSetAttribute and cudaFuncAttributeMaxDynamicSharedMemorySize.</source>
        <translation>{0} belegt {1} Bytes Shared Memory, also mehr als 48 KiB. Ein Programm muss das vor dem Start erlauben, mit cudaFuncSetAttribute und cudaFuncAttributeMaxDynamicSharedMemorySize.</translation>
    </message>
    <message>
        <source>There is no machine code for {}, so it is not known whether the registers of {} threads fit.</source>
        <translation>Für {0} gibt es keinen Maschinencode, daher ist unbekannt, ob die Register von {1} Threads passen.</translation>
    </message>
    <message>
        <source>the baseline&apos;s launch</source>
        <translation>der Start der Basis</translation>
    </message>
    <message>
        <source>the experiment has no launch for {}; add one as an [[alternative]]</source>
        <translation>das Experiment hat keinen Start für {0}; ergänzen Sie einen als [[alternative]]</translation>
    </message>
    <message>
        <source>{} and {} are steps of one chain, so neither can run in place of the other; make one of them an [[alternative]]</source>
        <translation>{0} und {1} sind Schritte einer Kette, daher kann keiner den anderen ersetzen; machen Sie einen zur [[alternative]]</translation>
    </message>
    <message>
        <source>the runner</source>
        <translation>der Runner</translation>
    </message>
    <message>
        <source>the launcher &apos;{}&apos;</source>
        <translation>der Starter &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>{}: there is no program {}</source>
        <translation>{0}: Es gibt kein Programm {1}</translation>
    </message>
    <message>
        <source>{} finds no {} on the machine that it reaches; copy heddle-runner to a folder on that machine&apos;s PATH, or give its path as the runner</source>
        <translation>{0} findet auf dem Zielrechner kein {1}; kopieren Sie heddle-runner dort in einen Ordner im PATH, oder geben Sie seinen Pfad als Runner an</translation>
    </message>
    <message>
        <source>{}: the connection was lost; nothing came from the runner for {:g} s</source>
        <translation>{0}: Die Verbindung brach ab; vom Runner kam {1} s lang nichts</translation>
    </message>
    <message>
        <source>{}: the connection was lost while the job ran; the process {}{}</source>
        <translation>{0}: Die Verbindung brach ab, während der Auftrag lief; der Prozess {1}{2}</translation>
    </message>
    <message>
        <source>{} ended with no answer from a heddle-runner; a launcher must forward standard input and output{}</source>
        <translation>{0} endete ohne Antwort eines heddle-runner; ein Starter muss Standardein- und -ausgabe durchreichen{1}</translation>
    </message>
    <message>
        <source>{} {}{}</source>
        <translation>{0} {1}{2}</translation>
    </message>
    <message>
        <source>{}{}</source>
        <translation>{0}{1}</translation>
    </message>
    <message>
        <source>LDS load passes</source>
        <translation>LDS-Ladedurchgänge</translation>
    </message>
    <message>
        <source>LDS store passes</source>
        <translation>LDS-Schreibdurchgänge</translation>
    </message>
    <message>
        <source>global load sectors</source>
        <translation>globale Ladesektoren</translation>
    </message>
    <message>
        <source>global store sectors</source>
        <translation>globale Schreibsektoren</translation>
    </message>
    <message>
        <source>LDS atomic passes</source>
        <translation>atomare LDS-Durchgänge</translation>
    </message>
    <message>
        <source>extra LDS load passes</source>
        <translation>zusätzliche LDS-Ladedurchgänge</translation>
    </message>
    <message>
        <source>extra LDS store passes</source>
        <translation>zusätzliche LDS-Schreibdurchgänge</translation>
    </message>
    <message>
        <source>global atomic sectors, with or without a result</source>
        <translation>globale atomare Sektoren, mit oder ohne Ergebnis</translation>
    </message>
    <message>
        <source>global load requests</source>
        <translation>globale Ladeanfragen</translation>
    </message>
    <message>
        <source>global store requests</source>
        <translation>globale Schreibanfragen</translation>
    </message>
    <message>
        <source>LDS load requests</source>
        <translation>LDS-Ladeanfragen</translation>
    </message>
    <message>
        <source>LDS store requests</source>
        <translation>LDS-Schreibanfragen</translation>
    </message>
    <message>
        <source>LDS requests; the counter also counts permutes</source>
        <translation>LDS-Anfragen; der Zähler zählt auch Permute-Instruktionen</translation>
    </message>
    <message>
        <source>extra LDS passes; the counter is in cycles</source>
        <translation>zusätzliche LDS-Durchgänge; der Zähler zählt Takte</translation>
    </message>
    <message>
        <source>LDS passes; the counter is in cycles</source>
        <translation>LDS-Durchgänge; der Zähler zählt Takte</translation>
    </message>
    <message>
        <source>global load requests, scalar ones too</source>
        <translation>globale Ladeanfragen, auch skalare</translation>
    </message>
    <message>
        <source>line {}: the value of {} is &apos;{}&apos;, which is not a number</source>
        <translation>Zeile {0}: Der Wert von {1} ist &apos;{2}&apos;, und das ist keine Zahl</translation>
    </message>
    <message>
        <source>has the header of a file of counters, but no values</source>
        <translation>hat den Kopf einer Zählerdatei, aber keine Werte</translation>
    </message>
    <message>
        <source>The counters of {} were measured on a launch of {} threads, but this launch has {}.</source>
        <translation>Die Zähler von {0} wurden bei einem Start mit {1} Threads gemessen, dieser Start hat aber {2}.</translation>
    </message>
    <message>
        <source>The counters come from a GPU whose vendor differs from that of {}, so the figures need not agree.</source>
        <translation>Die Zähler stammen von der GPU eines anderen Herstellers als {0}, daher müssen die Zahlen nicht übereinstimmen.</translation>
    </message>
    <message>
        <source> and more</source>
        <translation> und weitere</translation>
    </message>
    <message>
        <source>{} has counters for none of these kernels. It has counters for {}{}.</source>
        <translation>{0} hat für keinen dieser Kernel Zähler. Die Datei hat Zähler für {1}{2}.</translation>
    </message>
    <message>
        <source>timing needs from {} to {} pairs of samples</source>
        <translation>die Zeitmessung braucht {0} bis {1} Paare von Stichproben</translation>
    </message>
    <message>
        <source>a sample can have at most {} dispatches</source>
        <translation>eine Stichprobe kann höchstens {0} Starts haben</translation>
    </message>
    <message>
        <source>with the cache flushed, a sample can have only one dispatch, because a second dispatch would find the cache warm again</source>
        <translation>mit geleertem Cache kann eine Stichprobe nur einen Start haben, denn ein zweiter fände den Cache wieder gefüllt vor</translation>
    </message>
    <message>
        <source>a {} device cannot run code for {}; choose a target such as {}</source>
        <translation>ein {0}-Gerät kann keinen Code für {1} ausführen; wählen Sie ein Ziel wie {2}</translation>
    </message>
    <message>
        <source>machine code for {} needs a CUDA toolkit on this machine; set CUDA_PATH</source>
        <translation>Maschinencode für {0} braucht ein CUDA-Toolkit auf diesem Rechner; setzen Sie CUDA_PATH</translation>
    </message>
    <message>
        <source>the expected </source>
        <translation>Sollwerte für </translation>
    </message>
    <message>
        <source>the time limit must be above 0 seconds</source>
        <translation>das Zeitlimit muss über 0 Sekunden liegen</translation>
    </message>
    <message>
        <source>the other version</source>
        <translation>die andere Version</translation>
    </message>
    <message>
        <source>The search for races did not run, because the kernel could not be compiled with its checks: {}</source>
        <translation>Es wurde nicht nach Races gesucht, da sich der Kernel nicht mit den Prüfungen kompilieren ließ: {0}</translation>
    </message>
    <message>
        <source>A wave of {} has 64 lanes, and the source assumes 32 lanes at {}.</source>
        <translation>Eine Wave von {0} hat 64 Lanes, aber der Quelltext geht an diesen Stellen von 32 aus: {1}.</translation>
    </message>
    <message>
        <source>On {} a shuffle reaches only the {} lanes of its own half of a wave. The executor does the same.</source>
        <translation>Auf {0} erreicht ein Shuffle nur die {1} Lanes der eigenen Wave-Hälfte. Der Executor tut dasselbe.</translation>
    </message>
    <message>
        <source>a load into LDS from LDS</source>
        <translation>Laden aus dem LDS ins LDS</translation>
    </message>
    <message>
        <source>the inline assembly &apos;{}&apos;</source>
        <translation>der Inline-Assembler &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>inline assembly whose output is not one of its inputs</source>
        <translation>Inline-Assembler, dessen Ausgabe keine seiner Eingaben ist</translation>
    </message>
    <message>
        <source>a call with variable arguments</source>
        <translation>ein Aufruf mit variablen Argumenten</translation>
    </message>
    <message>
        <source>an argument passed on the stack</source>
        <translation>ein auf dem Stack übergebenes Argument</translation>
    </message>
    <message>
        <source>a metadata or token operand</source>
        <translation>ein Metadaten- oder Token-Operand</translation>
    </message>
    <message>
        <source>arithmetic on integers of more than 128 bits</source>
        <translation>Arithmetik mit ganzen Zahlen über 128 Bit</translation>
    </message>
    <message>
        <source>this kind of comparison</source>
        <translation>diese Art von Vergleich</translation>
    </message>
    <message>
        <source>a vector of single bits in memory</source>
        <translation>ein Vektor einzelner Bits im Speicher</translation>
    </message>
    <message>
        <source>this operation on values of more than 64 bits</source>
        <translation>diese Operation mit Werten über 64 Bit</translation>
    </message>
    <message>
        <source> with a control argument that is not a constant</source>
        <translation> mit einem Steuerargument, das keine Konstante ist</translation>
    </message>
    <message>
        <source>the IR instruction &apos;{}&apos;</source>
        <translation>die IR-Instruktion &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>this conversion to more than 64 bits</source>
        <translation>diese Umwandlung in mehr als 64 Bit</translation>
    </message>
    <message>
        <source>the atomic operation </source>
        <translation>die atomare Operation </translation>
    </message>
    <message>
        <source>a local array whose size is not a constant</source>
        <translation>ein lokales Array ohne konstante Größe</translation>
    </message>
    <message>
        <source>atomic operations on more than 64 bits</source>
        <translation>atomare Operationen mit mehr als 64 Bit</translation>
    </message>
    <message>
        <source>atomic operations on this kind of vector</source>
        <translation>atomare Operationen mit dieser Art von Vektor</translation>
    </message>
    <message>
        <source>the access is a loop that copies or fills memory, and only its first step is counted</source>
        <translation>der Zugriff ist eine Schleife, die Speicher kopiert oder füllt, und nur ihr erster Schritt wird gezählt</translation>
    </message>
    <message>
        <source>the access could not be matched to an instruction of the machine code</source>
        <translation>der Zugriff ließ sich keiner Instruktion des Maschinencodes zuordnen</translation>
    </message>
    <message>
        <source>the back end moved the access out of a loop, so it runs less often than is counted</source>
        <translation>das Backend hat den Zugriff aus einer Schleife gezogen, daher läuft er seltener als gezählt</translation>
    </message>
    <message>
        <source>the access became a loop of compare-and-swap, whose retries are not counted</source>
        <translation>der Zugriff wurde zu einer Compare-and-Swap-Schleife, deren Wiederholungen nicht gezählt werden</translation>
    </message>
    <message>
        <source>the back end added this access, so its addresses are not known and its count is taken from the code around it</source>
        <translation>das Backend hat diesen Zugriff eingefügt, daher sind seine Adressen unbekannt, und seine Anzahl stammt vom umgebenden Code</translation>
    </message>
    <message>
        <source>pointers into address space </source>
        <translation>Zeiger in den Adressraum </translation>
    </message>
    <message>
        <source>MFMA with these broadcast or negation controls</source>
        <translation>MFMA mit diesen Broadcast- oder Negationssteuerungen</translation>
    </message>
    <message>
        <source>MFMA in a wave of 32 lanes</source>
        <translation>MFMA in einer Wave mit 32 Lanes</translation>
    </message>
    <message>
        <source>there is no machine code to match the access to: {}</source>
        <translation>es gibt keinen Maschinencode, dem sich der Zugriff zuordnen ließe: {0}</translation>
    </message>
    <message>
        <source>the machine code has no such function</source>
        <translation>der Maschinencode hat keine solche Funktion</translation>
    </message>
    <message>
        <source>the access was matched to code from the distribution&apos;s LLVM, but the chosen toolchain emits a different number of these instructions</source>
        <translation>der Zugriff wurde dem Code aus dem LLVM der Distribution zugeordnet, aber die gewählte Toolchain erzeugt eine andere Anzahl dieser Instruktionen</translation>
    </message>
    <message>
        <source>a constant expression of vector type</source>
        <translation>ein konstanter Ausdruck mit Vektortyp</translation>
    </message>
    <message>
        <source>this kind of constant</source>
        <translation>diese Art von Konstante</translation>
    </message>
    <message>
        <source>the constant expression &apos;{}&apos;</source>
        <translation>der konstante Ausdruck &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>&apos;{}&apos;, which is not defined in this source</source>
        <translation>&apos;{0}&apos;, das in diesem Quelltext nicht definiert ist</translation>
    </message>
    <message>
        <source>more than {} LDS variables</source>
        <translation>mehr als {0} LDS-Variablen</translation>
    </message>
    <message>
        <source>the access has a neighbour on the other side of a short branch, and ptxas may merge the two</source>
        <translation>jenseits einer kurzen Verzweigung liegt ein benachbarter Zugriff, und ptxas könnte beide zusammenlegen</translation>
    </message>
    <message>
        <source>the index is a subtraction, and whether ptxas merges the access with its neighbours depends on how the compiler writes that index</source>
        <translation>der Index ist eine Differenz, und ob ptxas den Zugriff mit seinen Nachbarn zusammenlegt, hängt davon ab, wie der Compiler den Index berechnet</translation>
    </message>
    <message>
        <source>the address changes in a loop, and which accesses ptxas merges depends on how the compiler unrolls that loop</source>
        <translation>die Adresse ändert sich in einer Schleife, und welche Zugriffe ptxas zusammenlegt, hängt davon ab, wie der Compiler sie entrollt</translation>
    </message>
    <message>
        <source>the access walks through an array in a loop that nvcc may unroll, and ptxas would then merge the unrolled accesses</source>
        <translation>der Zugriff durchläuft ein Array in einer Schleife, die nvcc entrollen könnte; ptxas würde die entrollten Zugriffe dann zusammenlegen</translation>
    </message>
    <message>
        <source>the load reads the same address in each iteration of a loop, and nvcc may move it out of the loop</source>
        <translation>der Zugriff liest in jeder Iteration einer Schleife dieselbe Adresse, und nvcc könnte ihn aus der Schleife ziehen</translation>
    </message>
    <message>
        <source>ptxas turns some LDS atomics into loops, and combines the lanes&apos; updates for others</source>
        <translation>ptxas macht aus manchen LDS-Atomics Schleifen und fasst bei anderen die Änderungen der Lanes zusammen</translation>
    </message>
    <message>
        <source>a read of the register </source>
        <translation>Lesen des Registers </translation>
    </message>
    <message>
        <source>ds_swizzle in FFT mode</source>
        <translation>ds_swizzle im FFT-Modus</translation>
    </message>
    <message>
        <source>The IR of {} cannot be read ({}), so the executor runs the IR of {} instead.</source>
        <translation>Die IR von {0} lässt sich nicht lesen ({1}), daher führt der Executor stattdessen die IR von {2} aus.</translation>
    </message>
    <message>
        <source>the kernel {} cannot run: {}</source>
        <translation>der Kernel {0} kann nicht laufen: {1}</translation>
    </message>
    <message>
        <source>it has {} elements, and the reference has {}</source>
        <translation>der Puffer hat {0} Elemente, die Referenz {1}</translation>
    </message>
    <message>
        <source>{} elements of {} differ, by up to {:g}</source>
        <translation>{0} Elemente von {1} weichen ab, um bis zu {2}</translation>
    </message>
    <message>
        <source>{} cannot be compared: {}</source>
        <translation>{0} lässt sich nicht vergleichen: {1}</translation>
    </message>
    <message>
        <source>unknown element type &apos;{}&apos;; use {}</source>
        <translation>unbekannter Elementtyp &apos;{0}&apos;; verwenden Sie {1}</translation>
    </message>
    <message>
        <source>the NumPy header has no &apos;{}&apos;</source>
        <translation>dem NumPy-Kopf fehlt &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>the array&apos;s type {} is not a plain integer or floating type</source>
        <translation>der Typ {0} des Arrays ist kein einfacher Ganzzahl- oder Gleitkommatyp</translation>
    </message>
    <message>
        <source>the NumPy header&apos;s shape is not a tuple</source>
        <translation>die Form im NumPy-Kopf ist kein Tupel</translation>
    </message>
    <message>
        <source>the NumPy header&apos;s shape holds &apos;{}&apos;, which is not a size</source>
        <translation>die Form im NumPy-Kopf enthält &apos;{0}&apos;, was keine Größe ist</translation>
    </message>
    <message>
        <source>not a NumPy .npy file</source>
        <translation>keine NumPy-Datei (.npy)</translation>
    </message>
    <message>
        <source>the file is cut short within its header</source>
        <translation>die Datei bricht in ihrem Kopf ab</translation>
    </message>
    <message>
        <source>the array&apos;s shape is impossibly large</source>
        <translation>die Form des Arrays ist unmöglich groß</translation>
    </message>
    <message>
        <source>the file is cut short: its shape needs {} bytes of data, and it has {}</source>
        <translation>die Datei ist abgeschnitten: Ihre Form braucht {0} Bytes Daten, und sie hat {1}</translation>
    </message>
    <message>
        <source>the array&apos;s type is {}, which is not a plain integer or floating type</source>
        <translation>der Typ des Arrays ist {0}, und das ist kein einfacher Ganzzahl- oder Gleitkommatyp</translation>
    </message>
    <message>
        <source>element {} is {}, which {} cannot hold</source>
        <translation>Element {0} ist {1}, was {2} nicht darstellen kann</translation>
    </message>
    <message>
        <source>the LDS array </source>
        <translation>dem LDS-Array </translation>
    </message>
    <message>
        <source>a local variable</source>
        <translation>einer lokalen Variablen</translation>
    </message>
    <message>
        <source>the local variable </source>
        <translation>der lokalen Variablen </translation>
    </message>
    <message>
        <source>byte {} of {}, which has {} bytes</source>
        <translation>Byte {0} von {1} (Größe: {2} Bytes)</translation>
    </message>
    <message>
        <source>element {} of {}, which has 1 element</source>
        <translation>Element {0} von {1} (Größe: 1 Element)</translation>
    </message>
    <message>
        <source>element {} of {}, which has {} elements</source>
        <translation>Element {0} von {1} (Größe: {2} Elemente)</translation>
    </message>
    <message>
        <source>read of {} bytes {}</source>
        <translation>Lesen von {0} Bytes {1}</translation>
    </message>
    <message>
        <source>write of {} bytes {}</source>
        <translation>Schreiben von {0} Bytes {1}</translation>
    </message>
    <message>
        <source>through a null pointer</source>
        <translation>über einen Nullzeiger</translation>
    </message>
    <message>
        <source>at {:#x}, which is in no buffer or array</source>
        <translation>bei {0}, was in keinem Puffer oder Array liegt</translation>
    </message>
    <message>
        <source>at </source>
        <translation>bei </translation>
    </message>
    <message>
        <source>; its size comes from the launch&apos;s dynamic LDS (--shared)</source>
        <translation>; die Größe ergibt sich aus dem dynamischen LDS des Starts (--shared)</translation>
    </message>
    <message>
        <source>to &apos;{}&apos;, which is constant</source>
        <translation>in &apos;{0}&apos;, das konstant ist</translation>
    </message>
    <message>
        <source>an access of {} bytes starts at byte {}, which is not a multiple of {}, and this GPU faults on misaligned accesses; the access is at {}</source>
        <translation>ein Zugriff auf {0} Bytes beginnt bei Byte {1}, was kein Vielfaches von {2} ist, und diese GPU bricht bei nicht ausgerichteten Zugriffen ab; der Zugriff liegt bei {3}</translation>
    </message>
    <message>
        <source>read of {} bytes at {}</source>
        <translation>Lesen von {0} Bytes bei {1}</translation>
    </message>
    <message>
        <source>write of {} bytes at {}</source>
        <translation>Schreiben von {0} Bytes bei {1}</translation>
    </message>
    <message>
        <source>a value of {} bits is shifted by {}, which is undefined; widen it before the shift</source>
        <translation>ein Wert mit {0} Bits wird um {1} verschoben, was undefiniert ist; verbreitern Sie ihn vor dem Verschieben</translation>
    </message>
    <message>
        <source>an integer is divided by zero, which is undefined</source>
        <translation>eine Ganzzahl wird durch null geteilt, was undefiniert ist</translation>
    </message>
    <message>
        <source>the job has no kernel {}</source>
        <translation>der Auftrag hat keinen Kernel {0}</translation>
    </message>
    <message>
        <source>The GPU holds {} of this launch&apos;s {} workgroups at once, and all of those are waiting. If they wait for workgroups that have not started, the kernel hangs on a real GPU too.</source>
        <translation>Die GPU fasst {0} der {1} Workgroups dieses Starts zugleich, und diese warten alle. Warten sie auf noch nicht gestartete Workgroups, hängt der Kernel auch auf einer echten GPU.</translation>
    </message>
    <message>
        <source>The search for races stopped at line {}: {}.</source>
        <translation>Die Suche nach Races endete in Zeile {0}: {1}.</translation>
    </message>
    <message>
        <source> of {:g} s</source>
        <translation> von {0} s</translation>
    </message>
    <message>
        <source>lane {} calls a _sync function whose mask, {:#x}, leaves that lane out, so the result is undefined</source>
        <translation>Lane {0} ruft eine _sync-Funktion auf, deren Maske {1} diese Lane nicht enthält, daher ist das Ergebnis undefiniert</translation>
    </message>
    <message>
        <source>the mask of a _sync function, {:#x}, names lane {}, which goes on without calling the function with that mask, so the result is undefined</source>
        <translation>die Maske {0} einer _sync-Funktion nennt Lane {1}, die weiterläuft, ohne die Funktion mit dieser Maske aufzurufen, daher ist das Ergebnis undefiniert</translation>
    </message>
    <message>
        <source>Lanes meet from different branches at lines {} and {}. The executor runs one branch after the other, so values that they pass each other there can differ from the GPU&apos;s.</source>
        <translation>In den Zeilen {0} und {1} treffen sich Lanes aus verschiedenen Zweigen. Der Executor führt die Zweige nacheinander aus, daher können Werte, die sie dort austauschen, von denen der GPU abweichen.</translation>
    </message>
    <message>
        <source>an atomic operation&apos;s address is not a multiple of its size</source>
        <translation>die Adresse einer atomaren Operation ist kein Vielfaches ihrer Größe</translation>
    </message>
    <message>
        <source> since it was declared on line {}</source>
        <translation> seit der Deklaration in Zeile {0}</translation>
    </message>
    <message>
        <source>reads {}, and nothing has written it{}</source>
        <translation>liest {0}, das nie geschrieben wurde{1}</translation>
    </message>
    <message>
        <source>Lines {} and {} signal through a volatile variable. That works on today&apos;s GPUs, but only atomics guarantee it.</source>
        <translation>Die Zeilen {0} und {1} signalisieren über eine volatile-Variable. Das funktioniert auf heutigen GPUs, aber nur atomare Operationen garantieren es.</translation>
    </message>
    <message>
        <source>with no barrier between them</source>
        <translation>ohne Barriere dazwischen</translation>
    </message>
    <message>
        <source>and no fences and atomics order the two workgroups</source>
        <translation>und weder Fences noch atomare Operationen legen die Reihenfolge der beiden Workgroups fest</translation>
    </message>
    <message>
        <source>with another value in the same instruction</source>
        <translation>mit einem anderen Wert in derselben Instruktion</translation>
    </message>
    <message>
        <source>with no barrier between them, not even __syncwarp</source>
        <translation>ohne Barriere dazwischen, nicht einmal __syncwarp</translation>
    </message>
    <message>
        <source>{} of block {}</source>
        <translation>{0} von Block {1}</translation>
    </message>
    <message>
        <source>writes {}, and thread {} writes it on line {}, {}</source>
        <translation>schreibt {0}, und Thread {1} schreibt es in Zeile {2}, {3}</translation>
    </message>
    <message>
        <source>reads {}, and thread {} writes it on line {}, {}</source>
        <translation>liest {0}, und Thread {1} schreibt es in Zeile {2}, {3}</translation>
    </message>
    <message>
        <source>reached code that the compiler took to be unreachable, which points to undefined behaviour</source>
        <translation>erreichte Code, den der Compiler für unerreichbar hielt; das deutet auf undefiniertes Verhalten</translation>
    </message>
    <message>
        <source>the CPU executor cannot run </source>
        <translation>der CPU-Executor unterstützt nicht: </translation>
    </message>
    <message>
        <source>the kernel aborted</source>
        <translation>der Kernel brach ab</translation>
    </message>
    <message>
        <source>called through a pointer that is not a function of this type</source>
        <translation>Aufruf über einen Zeiger, der keine Funktion dieses Typs ist</translation>
    </message>
    <message>
        <source>calls are nested more than {} deep</source>
        <translation>Aufrufe sind tiefer als {0} verschachtelt</translation>
    </message>
    <message>
        <source>the thread&apos;s local variables are too many or too large</source>
        <translation>die lokalen Variablen des Threads sind zu viele oder zu groß</translation>
    </message>
    <message>
        <source>still running at the time limit</source>
        <translation>läuft noch bei Ablauf des Zeitlimits</translation>
    </message>
    <message>
        <source>only {} of the block&apos;s {} threads reach this barrier; this thread has returned or taken another path</source>
        <translation>nur {0} der {1} Threads des Blocks erreichen diese Barriere; dieser Thread ist zurückgekehrt oder nahm einen anderen Weg</translation>
    </message>
    <message>
        <source>counting its GPUs</source>
        <translation>Zählen der GPUs</translation>
    </message>
    <message>
        <source>finding a GPU</source>
        <translation>Suchen einer GPU</translation>
    </message>
    <message>
        <source>asking for a GPU&apos;s name</source>
        <translation>Abfragen des GPU-Namens</translation>
    </message>
    <message>
        <source>asking for a GPU&apos;s memory</source>
        <translation>Abfragen des GPU-Speichers</translation>
    </message>
    <message>
        <source>there is no device {}:{}; the last is {}:{}</source>
        <translation>es gibt kein Gerät {0}:{1}; das letzte ist {2}:{3}</translation>
    </message>
    <message>
        <source>finding the GPU</source>
        <translation>Suchen der GPU</translation>
    </message>
    <message>
        <source>opening the GPU</source>
        <translation>Öffnen der GPU</translation>
    </message>
    <message>
        <source>making a stream</source>
        <translation>Anlegen eines Streams</translation>
    </message>
    <message>
        <source>making a timer</source>
        <translation>Anlegen eines Timers</translation>
    </message>
    <message>
        <source>asking for the free memory</source>
        <translation>Abfragen des freien Speichers</translation>
    </message>
    <message>
        <source>{} has too little memory: {} needs {} MiB, and {} of its {} MiB are free</source>
        <translation>{0} hat zu wenig Speicher: {1} braucht {2} MiB, und {3} von {4} MiB sind frei</translation>
    </message>
    <message>
        <source>allocating memory</source>
        <translation>Reservieren von Speicher</translation>
    </message>
    <message>
        <source>copying to the GPU</source>
        <translation>Kopieren zur GPU</translation>
    </message>
    <message>
        <source>copying from the GPU</source>
        <translation>Kopieren von der GPU</translation>
    </message>
    <message>
        <source>copying on the GPU</source>
        <translation>Kopieren auf der GPU</translation>
    </message>
    <message>
        <source>loading the code</source>
        <translation>Laden des Codes</translation>
    </message>
    <message>
        <source>looking for </source>
        <translation>Suchen nach </translation>
    </message>
    <message>
        <source>giving {} its {} bytes of dynamic LDS</source>
        <translation>Zuteilen von {1} Bytes dynamischem LDS an {0}</translation>
    </message>
    <message>
        <source>launching {} with the grid {} and the block {}</source>
        <translation>Starten von {0} mit dem Grid {1} und dem Block {2}</translation>
    </message>
    <message>
        <source>launching a graph</source>
        <translation>Starten eines Graphen</translation>
    </message>
    <message>
        <source>still running at the time limit of {:g} s</source>
        <translation>läuft noch bei Ablauf des Zeitlimits von {0} s</translation>
    </message>
    <message>
        <source>waiting for </source>
        <translation>Warten auf </translation>
    </message>
    <message>
        <source>starting a timer</source>
        <translation>Starten eines Timers</translation>
    </message>
    <message>
        <source>stopping a timer</source>
        <translation>Anhalten eines Timers</translation>
    </message>
    <message>
        <source>reading a timer</source>
        <translation>Ablesen eines Timers</translation>
    </message>
    <message>
        <source>the timer of {} gave an impossible time of {} ms for {}</source>
        <translation>der Timer von {0} ergab für {2} die unmögliche Zeit {1} ms</translation>
    </message>
    <message>
        <source>{}; the CPU executor may say where the fault is</source>
        <translation>{0}; ein Lauf auf dem CPU-Executor zeigt vielleicht, wo der Fehler liegt</translation>
    </message>
    <message>
        <source>the HIP runtime</source>
        <translation>die HIP-Laufzeitumgebung</translation>
    </message>
    <message>
        <source>the CUDA driver</source>
        <translation>der CUDA-Treiber</translation>
    </message>
    <message>
        <source>{} is too old: it has no {}</source>
        <translation>{0} ist zu alt: Es fehlt {1}</translation>
    </message>
    <message>
        <source>{} is installed, but cannot be loaded ({})</source>
        <translation>{0} ist installiert, lässt sich aber nicht laden ({1})</translation>
    </message>
    <message>
        <source>{} is not installed ({})</source>
        <translation>{0} ist nicht installiert ({1})</translation>
    </message>
    <message>
        <source>{} finds no {} GPU</source>
        <translation>{0} findet keine {1}-GPU</translation>
    </message>
    <message>
        <source>starting</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>{} (error {})</source>
        <translation>{0} (Fehler {1})</translation>
    </message>
    <message>
        <source>asking for its version</source>
        <translation>Abfragen der Version</translation>
    </message>
    <message>
        <source>{} failed while {}: {}</source>
        <translation>{0} scheiterte beim {1}: {2}</translation>
    </message>
    <message>
        <source>the GPU&apos;s driver did not answer for </source>
        <translation>der Treiber der GPU antwortet nicht seit </translation>
    </message>
    <message>
        <source>the buffer </source>
        <translation>der Puffer </translation>
    </message>
    <message>
        <source>the code for {} has no variable {} that can be set</source>
        <translation>der Code für {0} hat keine setzbare Variable {1}</translation>
    </message>
    <message>
        <source>a measurement of the GPU</source>
        <translation>eine Messung der GPU</translation>
    </message>
    <message>
        <source>measuring the device</source>
        <translation>das Vermessen des Geräts</translation>
    </message>
    <message>
        <source>the {} is from {} {} (job format {}), and this is {} {} (job format {}); use a heddle and a heddle-runner of the same version</source>
        <translation>die Nachricht ({0}) stammt von {1} {2} (Auftragsformat {3}), und dies ist {4} {5} (Auftragsformat {6}); verwenden Sie heddle und heddle-runner in derselben Version</translation>
    </message>
    <message>
        <source>the {} was changed on its way, for example by a terminal (ssh -t) or by a copy in text mode</source>
        <translation>die Nachricht ({0}) wurde unterwegs verändert, etwa durch ein Terminal (ssh -t) oder eine Kopie im Textmodus</translation>
    </message>
    <message>
        <source>the {} is from another build of {}</source>
        <translation>die Nachricht ({0}) stammt von einem anderen Build von {1}</translation>
    </message>
    <message>
        <source>the job is empty</source>
        <translation>der Auftrag ist leer</translation>
    </message>
    <message>
        <source>this is not a job</source>
        <translation>das ist kein Auftrag</translation>
    </message>
    <message>
        <source>{}; `heddle run --pack` writes jobs</source>
        <translation>{0}; `heddle run --pack` schreibt Aufträge</translation>
    </message>
    <message>
        <source>the job is cut short</source>
        <translation>der Auftrag ist abgeschnitten</translation>
    </message>
    <message>
        <source>must be above 0</source>
        <translation>muss über 0 liegen</translation>
    </message>
    <message>
        <source>the runner is heddle-runner {} (job format {}), and this is heddle {} (job format {}); copy the heddle-runner that came with this heddle to that machine</source>
        <translation>der Runner ist heddle-runner {0} (Auftragsformat {1}), und dies ist heddle {2} (Auftragsformat {3}); kopieren Sie den zu diesem heddle gehörenden heddle-runner auf jenen Rechner</translation>
    </message>
    <message>
        <source>a comparison of times needs at least {} pairs</source>
        <translation>ein Zeitvergleich braucht mindestens {0} Paare</translation>
    </message>
    <message>
        <source>the executor&apos;s program for {} is not valid at operation {} of block {}</source>
        <translation>das Programm des Executors für {0} ist bei Operation {1} von Block {2} ungültig</translation>
    </message>
    <message>
        <source>must have an offset and a group for each lane, and at most 64 lanes and banks</source>
        <translation>muss für jede Lane einen Offset und eine Gruppe haben, und höchstens 64 Lanes und Bänke</translation>
    </message>
    <message>
        <source>has fewer passes than its ideal</source>
        <translation>hat weniger Durchgänge als das Ideal</translation>
    </message>
    <message>
        <source>must be from 1 to 256</source>
        <translation>muss von 1 bis 256 reichen</translation>
    </message>
    <message>
        <source>must be at least the array&apos;s ideal passes, and less than its present passes</source>
        <translation>muss mindestens der idealen Zahl der Durchgänge des Arrays entsprechen und unter der jetzigen liegen</translation>
    </message>
    <message>
        <source>cannot make a file in memory: {}</source>
        <translation>eine Datei im Speicher lässt sich nicht anlegen: {0}</translation>
    </message>
    <message>
        <source>cannot empty a file in memory: {}</source>
        <translation>eine Datei im Speicher lässt sich nicht leeren: {0}</translation>
    </message>
    <message>
        <source>cannot write to a file in memory: {}</source>
        <translation>eine Datei im Speicher lässt sich nicht schreiben: {0}</translation>
    </message>
    <message>
        <source>cannot read standard input: {}</source>
        <translation>die Standardeingabe lässt sich nicht lesen: {0}</translation>
    </message>
    <message>
        <source>cannot write to standard output</source>
        <translation>auf die Standardausgabe lässt sich nicht schreiben</translation>
    </message>
    <message>
        <source>{} holds {} NaN. One possible cause is reading LDS or scratch that was never written.</source>
        <translation>{0} enthält {1} NaN. Eine mögliche Ursache ist das Lesen von nie geschriebenem LDS oder Scratch.</translation>
    </message>
    <message>
        <source>{} cannot be checked: {}</source>
        <translation>{0} lässt sich nicht prüfen: {1}</translation>
    </message>
    <message>
        <source>{} was not compared: only one version writes such a buffer.</source>
        <translation>{0} wurde nicht verglichen: Nur eine Version schreibt einen solchen Puffer.</translation>
    </message>
    <message>
        <source>only one version writes such a buffer</source>
        <translation>nur eine Version schreibt einen solchen Puffer</translation>
    </message>
    <message>
        <source>Neither version wrote to any buffer, so their agreement shows nothing.</source>
        <translation>Keine Version schrieb in einen Puffer, daher besagt ihre Übereinstimmung nichts.</translation>
    </message>
    <message>
        <source>the buffers take {} MiB; the limit is {} MiB, a fifth of the memory of the machine that runs them</source>
        <translation>die Puffer belegen {0} MiB; die Grenze ist {1} MiB, ein Fünftel des Speichers des ausführenden Rechners</translation>
    </message>
    <message>
        <source>With its buffers in the arena, {} faults: {}.</source>
        <translation>Mit den Puffern in der Arena schlägt {0} fehl: {1}.</translation>
    </message>
    <message>
        <source>a buffer outside the arena</source>
        <translation>einen Puffer außerhalb der Arena</translation>
    </message>
    <message>
        <source>its place in the arena</source>
        <translation>seinen Platz in der Arena</translation>
    </message>
    <message>
        <source>{}, {} bytes</source>
        <translation>{0}, {1} Bytes</translation>
    </message>
    <message>
        <source>{} to {}</source>
        <translation>{0} auf {1}</translation>
    </message>
    <message>
        <source>submission {}</source>
        <translation>Übergabe {0}</translation>
    </message>
    <message>
        <source>for </source>
        <translation>für </translation>
    </message>
    <message>
        <source>In {}, with the buffers in the arena, {}.</source>
        <translation>Bei {0}, mit den Puffern in der Arena: {1}.</translation>
    </message>
    <message>
        <source> Two runs with separate buffers also differ from each other.</source>
        <translation> Auch zwei Läufe mit getrennten Puffern weichen voneinander ab.</translation>
    </message>
    <message>
        <source> The chain reads parts of {} that it never writes, so that memory cannot be shared: use --keep {}.</source>
        <translation> Die Kette liest Teile von {0}, die sie nie schreibt; dieser Speicher lässt sich daher nicht gemeinsam nutzen: Verwenden Sie --keep {1}.</translation>
    </message>
    <message>
        <source>{} ran once, and failed when it was repeated: {}</source>
        <translation>{0} lief einmal und scheiterte bei der Wiederholung: {1}</translation>
    </message>
    <message>
        <source>the replay</source>
        <translation>die Wiederholung</translation>
    </message>
    <message>
        <source>an earlier launch was only sampled, so this launch saw different data than on the GPU</source>
        <translation>ein früherer Start lief nur als Stichprobe, daher sah dieser Start andere Daten als auf der GPU</translation>
    </message>
    <message>
        <source>The memory profile is incomplete. On the CPU executor, at line {}: {}.</source>
        <translation>Das Speicherprofil ist unvollständig. Auf dem CPU-Executor, in Zeile {0}: {1}.</translation>
    </message>
    <message>
        <source> (found on the CPU executor)</source>
        <translation> (gefunden auf dem CPU-Executor)</translation>
    </message>
    <message>
        <source>Nothing was timed, because the outputs differ. If the difference is only rounding, raise the tolerance.</source>
        <translation>Es wurde nichts gemessen, weil die Ausgaben abweichen. Liegt es nur an der Rundung, erhöhen Sie die Toleranz.</translation>
    </message>
    <message>
        <source>The GPU is {}, so its driver compiled the PTX again; the report and the profile are of {}.</source>
        <translation>Die GPU ist {0}, daher kompilierte ihr Treiber das PTX neu; Bericht und Profil gelten für {1}.</translation>
    </message>
    <message>
        <source>the kernel ran once, and failed when it was repeated for timing: </source>
        <translation>der Kernel lief einmal und scheiterte bei der Wiederholung zur Zeitmessung: </translation>
    </message>
    <message>
        <source>A kernel may read what it writes, so each sample is one dispatch on restored buffers, and includes the timer&apos;s own cost of a few microseconds. If the buffers&apos; values do not affect the kernel&apos;s speed, ask for more dispatches in a sample.</source>
        <translation>Ein Kernel liest womöglich, was er schreibt; daher ist jede Stichprobe ein Start auf wiederhergestellten Puffern und enthält die wenigen Mikrosekunden des Timers. Wenn die Werte in den Puffern die Laufzeit nicht beeinflussen, wählen Sie mehr Starts je Stichprobe.</translation>
    </message>
    <message>
        <source>There is no roofline: {}.</source>
        <translation>Es gibt keine Roofline: {0}.</translation>
    </message>
    <message>
        <source>there is not enough memory for the job&apos;s buffers</source>
        <translation>der Speicher reicht nicht für die Puffer des Auftrags</translation>
    </message>
    <message>
        <source>was killed, perhaps because memory ran out</source>
        <translation>wurde beendet, vielleicht aus Speichermangel</translation>
    </message>
    <message>
        <source>crashed</source>
        <translation>ist abgestürzt</translation>
    </message>
    <message>
        <source>the runner {} ({}){}{}</source>
        <translation>der Runner {0} ({1}){2}{3}</translation>
    </message>
    <message>
        <source>{}: is {}, which has no events</source>
        <translation>{0}: ist {1} und hat keine Ereignisse</translation>
    </message>
    <message>
        <source>is a pointer of Git LFS, and not the model; fetch the model with `git lfs pull`</source>
        <translation>ist ein Zeiger von Git LFS und nicht das Modell; holen Sie das Modell mit `git lfs pull`</translation>
    </message>
    <message>
        <source>the lifetimes in a table or a saved plan are fixed, so no further tensor can be kept</source>
        <translation>die Lebensdauern in einer Tabelle oder einem gespeicherten Plan stehen fest, daher lässt sich kein weiterer Tensor behalten</translation>
    </message>
    <message>
        <source>{}: is a packed job; run it with `heddle-runner {} -o RESULT.json`, and open the result</source>
        <translation>{0}: ist ein gepackter Auftrag; führen Sie ihn mit `heddle-runner {1} -o RESULT.json` aus, und öffnen Sie das Ergebnis</translation>
    </message>
    <message>
        <source>an ELF binary</source>
        <translation>eine ELF-Binärdatei</translation>
    </message>
    <message>
        <source>a binary file</source>
        <translation>eine Binärdatei</translation>
    </message>
    <message>
        <source>{}: is {}, not text; {}</source>
        <translation>{0}: ist {1}, kein Text; {2}</translation>
    </message>
    <message>
        <source>{}: is empty</source>
        <translation>{0}: ist leer</translation>
    </message>
    <message>
        <source>unknown schema: kind {}; {}</source>
        <translation>unbekanntes Schema: kind {0}; {1}</translation>
    </message>
    <message>
        <source>is JSON, but of no kind that Heddle knows; {}</source>
        <translation>ist JSON, aber von keiner Art, die Heddle kennt; {0}</translation>
    </message>
    <message>
        <source>{}: is larger than the limit of {} MiB for source</source>
        <translation>{0}: ist größer als die Grenze von {1} MiB für Quelltext</translation>
    </message>
    <message>
        <source>a trace or a log</source>
        <translation>ein Trace oder Protokoll</translation>
    </message>
    <message>
        <source>a sparse matrix</source>
        <translation>eine dünnbesetzte Matrix</translation>
    </message>
    <message>
        <source>a binary</source>
        <translation>eine Binärdatei</translation>
    </message>
    <message>
        <source>a graph to plan</source>
        <translation>ein zu planender Graph</translation>
    </message>
    <message>
        <source>a saved report</source>
        <translation>ein gespeicherter Bericht</translation>
    </message>
    <message>
        <source>a saved comparison</source>
        <translation>ein gespeicherter Vergleich</translation>
    </message>
    <message>
        <source>a run result</source>
        <translation>das Ergebnis eines Laufs</translation>
    </message>
    <message>
        <source>a saved table of targets</source>
        <translation>eine gespeicherte Tabelle von Zielen</translation>
    </message>
    <message>
        <source>saved advice</source>
        <translation>eine Liste gespeicherter Vorschläge</translation>
    </message>
    <message>
        <source>a saved sweep</source>
        <translation>ein gespeicherter Sweep</translation>
    </message>
    <message>
        <source>a saved plan</source>
        <translation>ein gespeicherter Plan</translation>
    </message>
    <message>
        <source>a saved comparison of plans</source>
        <translation>ein gespeicherter Vergleich von Plänen</translation>
    </message>
    <message>
        <source>saved partial orders</source>
        <translation>eine Datei gespeicherter Halbordnungen</translation>
    </message>
    <message>
        <source>a saved comparison of traces</source>
        <translation>ein gespeicherter Vergleich von Traces</translation>
    </message>
    <message>
        <source>a saved analysis</source>
        <translation>eine gespeicherte Analyse</translation>
    </message>
    <message>
        <source>a workspace</source>
        <translation>ein Arbeitsbereich</translation>
    </message>
    <message>
        <source>source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>a file of measured counters</source>
        <translation>eine Datei gemessener Zähler</translation>
    </message>
    <message>
        <source>{}: is of no kind that Heddle knows; {}</source>
        <translation>{0}: ist von keiner Art, die Heddle kennt; {1}</translation>
    </message>
    <message>
        <source>{} is not on this machine</source>
        <translation>{0} ist nicht auf diesem Rechner</translation>
    </message>
    <message>
        <source>the trace {} has more than the {} events that Heddle can process on a device</source>
        <translation>der Trace {0} hat mehr als die {1} Ereignisse, die Heddle auf einem Gerät verarbeiten kann</translation>
    </message>
    <message>
        <source>it has more than the limit of {} events</source>
        <translation>die Zahl der Ereignisse überschreitet die Grenze von {0}</translation>
    </message>
    <message>
        <source>{} events have times that cannot be true: each is still running after a later one on its stream has ended. The first is {}. They are flagged, and count only until the next event of their stream starts.</source>
        <translation>{0} Ereignisse haben unmögliche Zeiten: Jedes läuft noch, nachdem ein späteres auf seinem Stream geendet hat. Das erste ist {1}. Sie sind markiert und zählen nur bis zum Beginn des nächsten Ereignisses ihres Streams.</translation>
    </message>
    <message>
        <source>the file has none</source>
        <translation>die Datei hat keine</translation>
    </message>
    <message>
        <source>the file&apos;s annotations include </source>
        <translation>zu den Annotationen der Datei gehören </translation>
    </message>
    <message>
        <source>no annotation starts with &apos;{}&apos;; {}</source>
        <translation>keine Annotation beginnt mit &apos;{0}&apos;; {1}</translation>
    </message>
    <message>
        <source>lists more events than the file holds, or has an event that ends before it starts</source>
        <translation>nennt mehr Ereignisse, als die Datei enthält, oder hat ein Ereignis, das vor seinem Beginn endet</translation>
    </message>
    <message>
        <source>do not hold all the events</source>
        <translation>enthalten nicht alle Ereignisse</translation>
    </message>
    <message>
        <source>{} has no trace &apos;{}&apos;; the first is &apos;{}&apos;</source>
        <translation>{0} hat keinen Trace &apos;{1}&apos;; der erste ist &apos;{2}&apos;</translation>
    </message>
    <message>
        <source>&apos;{}&apos; ends before it starts</source>
        <translation>&apos;{0}&apos; endet vor seinem Beginn</translation>
    </message>
    <message>
        <source>{} activities start and never complete. They are kept, with no length.</source>
        <translation>{0} Aktivitäten beginnen, werden aber nie abgeschlossen. Sie bleiben erhalten, ohne Dauer.</translation>
    </message>
    <message>
        <source>{} activities were aborted. Each counts until its abort.</source>
        <translation>{0} Aktivitäten wurden abgebrochen. Jede zählt bis zu ihrem Abbruch.</translation>
    </message>
    <message>
        <source>{} rows have the transition &apos;{}&apos;, which is neither a start nor a completion, and are left out.</source>
        <translation>{0} Zeilen haben den Übergang &apos;{1}&apos;, der weder Beginn noch Abschluss ist, und werden ausgelassen.</translation>
    </message>
    <message>
        <source>{} cases have no event, and are left out.</source>
        <translation>{0} Fälle haben kein Ereignis und werden ausgelassen.</translation>
    </message>
    <message>
        <source>{} has ts &apos;{}&apos; and dur &apos;{}&apos;, which are not valid times in microseconds</source>
        <translation>{0} hat ts &apos;{1}&apos; und dur &apos;{2}&apos;, und das sind keine gültigen Zeiten in Mikrosekunden</translation>
    </message>
    <message>
        <source>{} events of the GPU begin and never end, and are left out.</source>
        <translation>{0} Ereignisse der GPU haben einen Beginn, aber kein Ende; sie werden ausgelassen.</translation>
    </message>
    <message>
        <source>Begin and end events are not in order of time on their thread, so they may be paired wrongly. Sort the file&apos;s events by ts.</source>
        <translation>Anfangs- und Endereignisse stehen auf ihrem Thread nicht in zeitlicher Reihenfolge und können daher falsch gepaart sein. Sortieren Sie die Ereignisse der Datei nach ts.</translation>
    </message>
    <message>
        <source>{} begins at &apos;{}&apos; and ends at &apos;{}&apos;, which are not valid times in microseconds</source>
        <translation>{0} beginnt bei &apos;{1}&apos; und endet bei &apos;{2}&apos;, was keine gültigen Zeiten in Mikrosekunden sind</translation>
    </message>
    <message>
        <source>event {}: {}</source>
        <translation>Ereignis {0}: {1}</translation>
    </message>
    <message>
        <source>Line {} is a row of totals. Such rows are left out.</source>
        <translation>Zeile {0} ist eine Summenzeile. Solche Zeilen werden ausgelassen.</translation>
    </message>
    <message>
        <source> in the order of day and month that the other rows have</source>
        <translation> in der Reihenfolge von Tag und Monat, die die anderen Zeilen haben</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a time or date{}</source>
        <translation>&apos;{0}&apos; ist keine Zeit und kein Datum{1}</translation>
    </message>
    <message>
        <source>No row shows what the comma in &apos;{}&apos; means. It is read as {}.</source>
        <translation>Keine Zeile zeigt, was das Komma in &apos;{0}&apos; bedeutet. Der Wert wird als {1} gelesen.</translation>
    </message>
    <message>
        <source>a spreadsheet&apos;s days</source>
        <translation>Tage einer Tabellenkalkulation</translation>
    </message>
    <message>
        <source>Times that are numbers are taken as {}; use --time-unit to choose another unit.</source>
        <translation>Zeiten, die als Zahlen angegeben sind, werden in dieser Einheit gelesen: {0}; mit --time-unit wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>the date &apos;{}&apos; could be day-first or month-first, and no other row tells; say which with --dates</source>
        <translation>im Datum &apos;{0}&apos; kann der Tag oder der Monat vorn stehen, und keine andere Zeile klärt das; legen Sie es mit --dates fest</translation>
    </message>
    <message>
        <source> for its end</source>
        <translation> des Endes</translation>
    </message>
    <message>
        <source>it has no time{}</source>
        <translation>es fehlt die Zeit{0}</translation>
    </message>
    <message>
        <source>the row is not an event of an agent (a device); if it is a row of totals, delete it</source>
        <translation>die Zeile ist kein Ereignis eines Agenten (eines Geräts); ist sie eine Summenzeile, löschen Sie sie</translation>
    </message>
    <message>
        <source>it has no start or no end</source>
        <translation>Beginn oder Ende fehlt</translation>
    </message>
    <message>
        <source>the row&apos;s case column is empty</source>
        <translation>die Spalte für den Fall ist in dieser Zeile leer</translation>
    </message>
    <message>
        <source>No column names a case, so all rows form one trace; use --column case=TITLE to choose the column.</source>
        <translation>Keine Spalte nennt einen Fall, daher bilden alle Zeilen einen Trace; wählen Sie die Spalte mit --column case=TITEL.</translation>
    </message>
    <message>
        <source>The file is cut short. Only the complete events before the cut were read.</source>
        <translation>Die Datei ist abgeschnitten. Gelesen wurden nur die vollständigen Ereignisse vor dieser Stelle.</translation>
    </message>
    <message>
        <source>it is larger than the limit of {} GiB for a table</source>
        <translation>die Datei überschreitet die Grenze von {0} GiB für eine Tabelle</translation>
    </message>
    <message>
        <source>is a binary file, and not a trace or log that Heddle knows</source>
        <translation>ist eine Binärdatei und kein Trace oder Protokoll, das Heddle kennt</translation>
    </message>
    <message>
        <source>; the profiler may have recorded only the host, or the file may not be a trace</source>
        <translation>; vielleicht hat der Profiler nur den Host aufgezeichnet, oder die Datei ist kein Trace</translation>
    </message>
    <message>
        <source> before it is cut short</source>
        <translation> vor der Stelle, an der die Datei abbricht</translation>
    </message>
    <message>
        <source>it has no GPU kernel, copy or fill{}</source>
        <translation>die Datei enthält keinen GPU-Kernel und keinen Kopier- oder Füllvorgang der GPU{0}</translation>
    </message>
    <message>
        <source>it is not a Chrome trace, a rocprofv3 result, an XES log, or a table with columns for an activity and a time; if it is a table, name those columns with --column</source>
        <translation>die Datei ist kein Chrome-Trace, kein Ergebnis von rocprofv3, kein XES-Protokoll und keine Tabelle mit Spalten für Aktivität und Zeit; ist sie eine Tabelle, nennen Sie diese Spalten mit --column</translation>
    </message>
    <message>
        <source>it has no events</source>
        <translation>es hat keine Ereignisse</translation>
    </message>
    <message>
        <source>the launch of {} was not timed</source>
        <translation>die Zeit des Starts von {0} wurde nicht gemessen</translation>
    </message>
    <message>
        <source>the run has no launch</source>
        <translation>der Lauf hat keinen Start</translation>
    </message>
    <message>
        <source>Each launch was timed alone. Their medians are laid end to end, so the gaps between them are not known.</source>
        <translation>Jeder Start wurde einzeln gemessen. Die Mediane sind aneinandergereiht, daher sind die Lücken dazwischen unbekannt.</translation>
    </message>
    <message>
        <source>These are the times of the CPU executor, laid end to end. They say nothing about a GPU.</source>
        <translation>Dies sind die aneinandergereihten Zeiten des CPU-Executors. Über eine GPU sagen sie nichts.</translation>
    </message>
    <message>
        <source>it ends before it starts</source>
        <translation>es endet vor seinem Beginn</translation>
    </message>
    <message>
        <source>{}, near record {}: {}</source>
        <translation>{0}, nahe Eintrag {1}: {2}</translation>
    </message>
    <message>
        <source>{} events have no time. They keep the file&apos;s order, and their lengths and gaps are unknown.</source>
        <translation>{0} Ereignisse haben keine Zeit. Sie behalten die Reihenfolge der Datei, und ihre Längen und Lücken sind unbekannt.</translation>
    </message>
    <message>
        <source>{} events have no concept:name, and no classifier names them.</source>
        <translation>{0} Ereignisse haben kein concept:name, und kein Klassifikator benennt sie.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not an XES date, such as 2024-01-31T09:00:00+01:00</source>
        <translation>&apos;{0}&apos; ist kein Datum in der Form von XES, etwa 2024-01-31T09:00:00+01:00</translation>
    </message>
    <message>
        <source>line {}: not valid XML: {}</source>
        <translation>Zeile {0}: kein gültiges XML: {1}</translation>
    </message>
    <message>
        <source>a table of lifetimes has no operations to count</source>
        <translation>eine Tabelle von Lebensdauern hat keine Operationen, die sich zählen ließen</translation>
    </message>
    <message>
        <source>a size is unknown</source>
        <translation>eine Größe ist unbekannt</translation>
    </message>
    <message>
        <source>rlx does not record what it fused</source>
        <translation>rlx zeichnet nicht auf, was es fusioniert hat</translation>
    </message>
    <message>
        <source>the file does not mark backward operations</source>
        <translation>die Datei kennzeichnet keine Rückwärtsoperationen</translation>
    </message>
    <message>
        <source>a graph of dispatches has no operators or tensors</source>
        <translation>ein Graph von Dispatches hat keine Operatoren oder Tensoren</translation>
    </message>
    <message>
        <source>only ONNX graphs are fused</source>
        <translation>nur ONNX-Graphen werden fusioniert</translation>
    </message>
    <message>
        <source>this counter needs a graph of dispatches</source>
        <translation>dieser Zähler braucht einen Graphen von Dispatches</translation>
    </message>
    <message>
        <source>the plan has not been run</source>
        <translation>der Plan wurde nicht ausgeführt</translation>
    </message>
    <message>
        <source>{}: {}, {} bytes</source>
        <translation>{0}: {1}, {2} Bytes</translation>
    </message>
    <message>
        <source>, added by sharing bytes with </source>
        <translation>, entstanden durch gemeinsam genutzte Bytes mit </translation>
    </message>
    <message>
        <source>{} waits for {}: {} of {}{}</source>
        <translation>{0} wartet auf {1}: {2} von {3}{4}</translation>
    </message>
    <message>
        <source>{}: {} refused, {}</source>
        <translation>{0}: {1} abgelehnt, {2}</translation>
    </message>
    <message>
        <source>nothing was fused, and the plan has not been run</source>
        <translation>nichts wurde fusioniert, und der Plan wurde nicht ausgeführt</translation>
    </message>
    <message>
        <source>not available</source>
        <translation>nicht verfügbar</translation>
    </message>
    <message>
        <source>there is no counter &apos;{}&apos;; --diagnostics lists them</source>
        <translation>es gibt keinen Zähler &apos;{0}&apos;; --diagnostics listet sie auf</translation>
    </message>
    <message>
        <source>overflows</source>
        <translation>läuft über</translation>
    </message>
    <message>
        <source>is given twice</source>
        <translation>ist doppelt angegeben</translation>
    </message>
    <message>
        <source>refers to something that the file does not define</source>
        <translation>verweist auf etwas, das die Datei nicht definiert</translation>
    </message>
    <message>
        <source>is not read, write or read_write</source>
        <translation>ist nicht read, write oder read_write</translation>
    </message>
    <message>
        <source>The file&apos;s resources may already share storage, and the file does not say which of them are outputs. A resource that is read after its last write is taken to be temporary.</source>
        <translation>Die Ressourcen der Datei teilen sich vielleicht schon Speicher, und die Datei sagt nicht, welche davon Ausgaben sind. Eine Ressource, die nach dem letzten Schreiben noch gelesen wird, gilt als temporär.</translation>
    </message>
    <message>
        <source>oa&apos;s own plan has {} barriers and {} bytes of buffers.</source>
        <translation>Der Plan von oa selbst hat {0} Barrieren und {1} Bytes an Puffern.</translation>
    </message>
    <message>
        <source>node &apos;{}&apos;</source>
        <translation>Knoten &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>the type {} of node &apos;{}&apos; is unknown</source>
        <translation>der Typ {0} des Knotens &apos;{1}&apos; ist unbekannt</translation>
    </message>
    <message>
        <source>rlx has fused this graph already, and does not record which fusions it missed.</source>
        <translation>rlx hat diesen Graphen schon fusioniert und zeichnet nicht auf, welche Fusionen es verpasst hat.</translation>
    </message>
    <message>
        <source>rlx&apos;s own arena has {} bytes. That figure includes the weights, and counts sizes with unbound symbols as 0.</source>
        <translation>Die Arena von rlx selbst hat {0} Bytes. Diese Zahl schließt die Gewichte ein und zählt Größen mit ungebundenen Symbolen als 0.</translation>
    </message>
    <message>
        <source>its schema is {}; of oa&apos;s files Heddle reads only {}, which lists every access</source>
        <translation>das Schema ist {0}; von den Dateien von oa liest Heddle nur {1}, das jeden Zugriff auflistet</translation>
    </message>
    <message>
        <source>The tensor added to {} has rank {}, and an epilogue can add only a vector. If that tensor is a residual, use a kernel that accumulates into it.</source>
        <translation>Der zu {0} addierte Tensor hat Rang {1}, und ein Epilog kann nur einen Vektor addieren. Ist dieser Tensor ein Residuum, nehmen Sie einen Kernel, der darin akkumuliert.</translation>
    </message>
    <message>
        <source>an output or is sliced</source>
        <translation>eine Ausgabe oder wird zerteilt</translation>
    </message>
    <message>
        <source>read elsewhere</source>
        <translation>anderswo in Gebrauch</translation>
    </message>
    <message>
        <source>{} is also {}, so it has to be stored. Let the other reader take the result of the {} instead, or write both tensors from one kernel.</source>
        <translation>{0} ist auch {1} und muss daher gespeichert werden. Verwenden Sie an der anderen Stelle stattdessen das Ergebnis von {2}, oder schreiben Sie beide Tensoren aus einem Kernel.</translation>
    </message>
    <message>
        <source>Libraries have no epilogue for {}. Relu, Gelu, Silu, Sigmoid, Tanh and Clip fuse.</source>
        <translation>Bibliotheken haben keinen Epilog für {0}. Relu, Gelu, Silu, Sigmoid, Tanh und Clip lassen sich fusionieren.</translation>
    </message>
    <message>
        <source>The gate and the up projection read different tensors. Give both the same input.</source>
        <translation>Gate und Up-Projektion lesen verschiedene Tensoren. Geben Sie beiden dieselbe Eingabe.</translation>
    </message>
    <message>
        <source>The gate or the up projection is also used elsewhere, so it has to be stored.</source>
        <translation>Gate oder Up-Projektion wird auch anderswo verwendet und muss daher gespeichert werden.</translation>
    </message>
    <message>
        <source>Both matrix products read {}, but one of them has a second operand that is computed at run time, so the second operands cannot be packed into one matrix beforehand.</source>
        <translation>Beide Matrixprodukte lesen {0}, aber bei einem wird der zweite Operand erst zur Laufzeit berechnet; daher lassen sich die zweiten Operanden nicht vorab in eine Matrix packen.</translation>
    </message>
    <message>
        <source>Several elementwise regions read {}. Each region could recompute that tensor instead of reading it.</source>
        <translation>Mehrere elementweise Bereiche lesen {0}. Jeder Bereich könnte diesen Tensor neu berechnen, statt ihn zu lesen.</translation>
    </message>
    <message>
        <source>A fused region holds at most {} operations and {} inputs. A kernel of your own could hold more.</source>
        <translation>Ein fusionierter Bereich fasst höchstens {0} Operationen und {1} Eingaben. Ein eigener Kernel könnte mehr fassen.</translation>
    </message>
    <message>
        <source>This is Heddle&apos;s plan, not what any runtime will do.</source>
        <translation>Dies ist Heddles Plan, nicht das, was eine Laufzeitumgebung tun wird.</translation>
    </message>
    <message>
        <source> reads from </source>
        <translation> liest von </translation>
    </message>
    <message>
        <source>further nodes, which read from </source>
        <translation>weiteren Knoten, und diese von </translation>
    </message>
    <message>
        <source>the graph has a cycle: {} reads from {}{}</source>
        <translation>der Graph hat einen Zyklus: {0} liest von {1}{2}</translation>
    </message>
    <message>
        <source>there is no tensor or buffer &apos;{}&apos; to keep</source>
        <translation>es gibt keinen Tensor oder Puffer &apos;{0}&apos; zum Behalten</translation>
    </message>
    <message>
        <source>has an invalid lifetime, alignment or offset</source>
        <translation>hat einen ungültigen Wert für Lebensdauer, Ausrichtung oder Offset</translation>
    </message>
    <message>
        <source>has a view or a missed fusion with no output</source>
        <translation>hat eine Sicht oder verpasste Fusion ohne Ausgabe</translation>
    </message>
    <message>
        <source>The fused steps would run out of order, so nothing is fused. This is a bug in Heddle.</source>
        <translation>Die fusionierten Schritte würden in falscher Reihenfolge laufen, daher wird nichts fusioniert. Das ist ein Fehler in Heddle.</translation>
    </message>
    <message>
        <source>a size overflows 64 bits</source>
        <translation>eine Größe überschreitet 64 Bit</translation>
    </message>
    <message>
        <source>a size is divided by zero</source>
        <translation>eine Größe wird durch null geteilt</translation>
    </message>
    <message>
        <source>it scales by {}, but a scale must be above 0 and below 1,000,000</source>
        <translation>der Skalierungsfaktor ist {0}, muss aber über 0 und unter 1.000.000 liegen</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a size that Heddle can read</source>
        <translation>&apos;{0}&apos; ist keine Größe, die Heddle lesen kann</translation>
    </message>
    <message>
        <source>no floating-point output depends on a weight or a floating-point input, so there is nothing to train</source>
        <translation>keine Gleitkomma-Ausgabe hängt von einem Gewicht oder einer Gleitkomma-Eingabe ab, also gibt es nichts zu trainieren</translation>
    </message>
    <message>
        <source>training needs an ONNX model, whose operators say what their backward pass reads</source>
        <translation>Training braucht ein ONNX-Modell, dessen Operatoren sagen, was ihr Rückwärtsdurchlauf liest</translation>
    </message>
    <message>
        <source>{} is an output or is read elsewhere, and fused attention never stores its scores. Export the model without attention weights.</source>
        <translation>{0} ist eine Ausgabe oder wird anderswo gelesen, und fusionierte Attention speichert ihre Scores nie. Exportieren Sie das Modell ohne Attention-Gewichte.</translation>
    </message>
    <message>
        <source>{} reads the sum before it is normalised. Move that node after the normalisation.</source>
        <translation>{0} liest die Summe vor der Normalisierung. Verschieben Sie diesen Knoten hinter die Normalisierung.</translation>
    </message>
    <message>
        <source>the largest {} cannot be found. {}</source>
        <translation>das größte {0} lässt sich nicht finden. {1}</translation>
    </message>
    <message>
        <source>kernels may need their buffers aligned to {} bytes, but the plan aligns them to only {}</source>
        <translation>Kernel brauchen womöglich auf {0} Bytes ausgerichtete Puffer, aber der Plan richtet sie nur auf {1} aus</translation>
    </message>
    <message>
        <source>the buffers of the launches no longer match those of the plan</source>
        <translation>die Puffer der Starts stimmen nicht mehr mit denen des Plans überein</translation>
    </message>
    <message>
        <source>: {}: {}</source>
        <translation>: {0}: {1}</translation>
    </message>
    <message>
        <source>the chain of launches does not run to its end{}</source>
        <translation>die Kette der Starts läuft nicht bis zum Ende{0}</translation>
    </message>
    <message>
        <source>its {} is &apos;{}&apos;, which is not a whole number</source>
        <translation>{0} ist &apos;{1}&apos;, und das ist keine ganze Zahl</translation>
    </message>
    <message>
        <source>its {} is negative: {}</source>
        <translation>der Wert für {0} ist negativ: {1}</translation>
    </message>
    <message>
        <source>its {} overflows: {}</source>
        <translation>der Wert für {0} läuft über: {1}</translation>
    </message>
    <message>
        <source>its lifetime is empty or runs backwards</source>
        <translation>die Lebensdauer ist leer oder läuft rückwärts</translation>
    </message>
    <message>
        <source>its alignment must be from 1 to 2^30</source>
        <translation>die Ausrichtung muss zwischen 1 und 2^30 liegen</translation>
    </message>
    <message>
        <source>the rows &apos;{}&apos; and &apos;{}&apos; are fixed at offsets that overlap while both are live</source>
        <translation>die Zeilen &apos;{0}&apos; und &apos;{1}&apos; sind auf Offsets festgelegt, die sich überlappen, während beide leben</translation>
    </message>
    <message>
        <source>Line {} adds up the rows above it, so it is not counted as a buffer.</source>
        <translation>Zeile {0} summiert die Zeilen darüber und zählt daher nicht als Puffer.</translation>
    </message>
    <message>
        <source>line {}, row &apos;{}&apos;</source>
        <translation>Zeile {0}, Eintrag &apos;{1}&apos;</translation>
    </message>
    <message>
        <source>the sizes up to here overflow: they add up to more than 2^62 bytes</source>
        <translation>die Größen bis hier laufen über: Sie ergeben mehr als 2^62 Bytes</translation>
    </message>
    <message>
        <source>the table has more than the limit of {} rows</source>
        <translation>die Tabelle überschreitet die Grenze von {0} Zeilen</translation>
    </message>
    <message>
        <source>the table has a header and no rows</source>
        <translation>die Tabelle hat einen Kopf und keine Zeilen</translation>
    </message>
    <message>
        <source>The table&apos;s gaps column is ignored: a buffer keeps its bytes throughout its lifetime.</source>
        <translation>Die Spalte gaps der Tabelle wird ignoriert: Ein Puffer behält seine Bytes über die ganze Lebensdauer.</translation>
    </message>
    <message>
        <source>it is no symbol</source>
        <translation>es ist kein Symbol</translation>
    </message>
    <message>
        <source>it has more than the limit of {} axes</source>
        <translation>die Zahl der Achsen überschreitet die Grenze von {0}</translation>
    </message>
    <message>
        <source>its starts, ends, axes and steps differ in number</source>
        <translation>starts, ends, axes und steps sind verschieden lang</translation>
    </message>
    <message>
        <source>it has {} split sizes for {} outputs</source>
        <translation>es hat {0} split-Größen für {1} Ausgaben</translation>
    </message>
    <message>
        <source>it lacks input {}</source>
        <translation>es fehlt Eingabe {0}</translation>
    </message>
    <message>
        <source>input {} has the shape {}, and needs at least {} axes</source>
        <translation>Eingabe {0} hat die Form {1} und braucht mindestens {2} Achsen</translation>
    </message>
    <message>
        <source>input {} must be one number</source>
        <translation>Eingabe {0} muss eine einzelne Zahl sein</translation>
    </message>
    <message>
        <source>{} has {} values, and needs {}</source>
        <translation>{0} hat {1} Werte und braucht {2}</translation>
    </message>
    <message>
        <source>it names the axis {} twice</source>
        <translation>es nennt die Achse {0} zweimal</translation>
    </message>
    <message>
        <source>its result has more than the limit of {} axes</source>
        <translation>das Ergebnis überschreitet die Grenze von {0} Achsen</translation>
    </message>
    <message>
        <source>its result would have a negative size: {}</source>
        <translation>das Ergebnis hätte eine negative Größe: {0}</translation>
    </message>
    <message>
        <source>the extents {} and {} of its inputs do not match</source>
        <translation>die Längen {0} und {1} der Eingaben passen nicht zusammen</translation>
    </message>
    <message>
        <source>the shapes {} and {} do not broadcast</source>
        <translation>für die Formen {0} und {1} ist kein Broadcast möglich</translation>
    </message>
    <message>
        <source>there is no axis {} in a tensor of rank {}</source>
        <translation>es gibt keine Achse {0} in einem Tensor vom Rang {1}</translation>
    </message>
    <message>
        <source>the index {} lies outside an extent of {}</source>
        <translation>der Index {0} liegt außerhalb der Länge {1}</translation>
    </message>
    <message>
        <source>its kernel has {} axes, but its input has {} besides batch and channels</source>
        <translation>der Filter hat {0} Achsen, die Eingabe aber {1} zusätzlich zu Batch und Kanälen</translation>
    </message>
    <message>
        <source>{} cannot be reshaped to {}</source>
        <translation>{0} lässt sich nicht umformen zu {1}</translation>
    </message>
    <message>
        <source>perm names the axis {} twice</source>
        <translation>perm nennt die Achse {0} zweimal</translation>
    </message>
    <message>
        <source>the shapes {} and {} have different ranks</source>
        <translation>die Formen {0} und {1} haben verschiedene Ränge</translation>
    </message>
    <message>
        <source>it has {} pads for {} axes</source>
        <translation>es hat {0} pads für {1} Achsen</translation>
    </message>
    <message>
        <source>it has {} repeats for {} axes</source>
        <translation>es hat {0} repeats für {1} Achsen</translation>
    </message>
    <message>
        <source>its subgraphs nest deeper than the limit of {}</source>
        <translation>die Teilgraphen sind tiefer verschachtelt als die Grenze von {0}</translation>
    </message>
    <message>
        <source>it has more than the limit of {} nodes or tensors</source>
        <translation>das Modell überschreitet die Grenze von {0} Knoten oder Tensoren</translation>
    </message>
    <message>
        <source>before its first node</source>
        <translation>vor dem ersten Knoten</translation>
    </message>
    <message>
        <source>, and the weight &apos;{}&apos;</source>
        <translation>, und dem Gewicht &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>after node {}, &apos;{}&apos; ({}){}</source>
        <translation>nach Knoten {0}, &apos;{1}&apos; ({2}){3}</translation>
    </message>
    <message>
        <source>the model is truncated or damaged {}</source>
        <translation>das Modell ist abgeschnitten oder beschädigt, {0}</translation>
    </message>
    <message>
        <source>the model has no {}, so it may be truncated {}</source>
        <translation>dem Modell fehlt {0}, es ist also vielleicht abgeschnitten, {1}</translation>
    </message>
    <message>
        <source>node &apos;{}&apos; writes &apos;{}&apos;, and so does node &apos;{}&apos;</source>
        <translation>Knoten &apos;{0}&apos; schreibt &apos;{1}&apos;, und Knoten &apos;{2}&apos; ebenfalls</translation>
    </message>
    <message>
        <source>it reads &apos;{}&apos;, which no node, input or weight provides</source>
        <translation>es liest &apos;{0}&apos;, das von keinem Knoten, keiner Eingabe und keinem Gewicht geliefert wird</translation>
    </message>
    <message>
        <source>input &apos;{}&apos;</source>
        <translation>Eingabe &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>the input &apos;{}&apos; has no shape, or no type of a fixed size</source>
        <translation>die Eingabe &apos;{0}&apos; hat keine Form oder keinen Typ fester Größe</translation>
    </message>
    <message>
        <source>the graph&apos;s list of outputs</source>
        <translation>die Liste der Ausgaben des Graphen</translation>
    </message>
    <message>
        <source>The model&apos;s opset is {}, but Heddle infers shapes by the rules of opsets {} to {}.</source>
        <translation>Das Opset des Modells ist {0}, aber Heddle leitet Formen nach den Regeln der Opsets {1} bis {2} ab.</translation>
    </message>
    <message>
        <source>Heddle does not know these operators: {}.</source>
        <translation>Heddle kennt diese Operatoren nicht: {0}.</translation>
    </message>
    <message>
        <source>{} If nodes choose their branch at run time. The arena has room for both branches, so a smaller arena may be enough.</source>
        <translation>{0} If-Knoten wählen ihren Zweig zur Laufzeit. Die Arena hat Platz für beide Zweige, daher kann eine kleinere Arena genügen.</translation>
    </message>
    <message>
        <source>The shapes of {} tensors could not be inferred, and are as value_info declares them.</source>
        <translation>Die Formen von {0} Tensoren ließen sich nicht ableiten und sind so, wie value_info sie angibt.</translation>
    </message>
    <message>
        <source>&apos;{}&apos; has a negative size: {}</source>
        <translation>&apos;{0}&apos; hat eine negative Größe: {1}</translation>
    </message>
    <message>
        <source>weight &apos;{}&apos;</source>
        <translation>Gewicht &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>a weight has a type of no fixed size</source>
        <translation>ein Gewicht hat einen Typ ohne feste Größe</translation>
    </message>
    <message>
        <source>functions and branches nest deeper than the limit of {}</source>
        <translation>Funktionen und Zweige sind tiefer verschachtelt als die Grenze von {0}</translation>
    </message>
    <message>
        <source>node &apos;{}&apos; ({}): {}</source>
        <translation>Knoten &apos;{0}&apos; ({1}): {2}</translation>
    </message>
    <message>
        <source>the graph has more than the limit of {} nodes</source>
        <translation>der Graph überschreitet die Grenze von {0} Knoten</translation>
    </message>
    <message>
        <source>it has no output</source>
        <translation>es hat keine Ausgabe</translation>
    </message>
    <message>
        <source>its {} is missing, or does not produce the node&apos;s outputs</source>
        <translation>sein {0} fehlt oder erzeugt nicht die Ausgaben des Knotens</translation>
    </message>
    <message>
        <source>the operator {} of node &apos;{}&apos; is unknown</source>
        <translation>der Operator {0} des Knotens &apos;{1}&apos; ist unbekannt</translation>
    </message>
    <message>
        <source>the expression for a size is too complex for Heddle to follow</source>
        <translation>der Ausdruck für eine Größe ist für Heddle zu komplex</translation>
    </message>
    <message>
        <source>the result of node &apos;{}&apos; ({}) depends on values that are known only at run time</source>
        <translation>das Ergebnis des Knotens &apos;{0}&apos; ({1}) hängt von Werten ab, die erst zur Laufzeit bekannt sind</translation>
    </message>
    <message>
        <source>the position {} lies outside a sequence of {}</source>
        <translation>die Position {0} liegt außerhalb einer Sequenz der Länge {1}</translation>
    </message>
    <message>
        <source>it splits into parts of size {}, but the size must be at least 1</source>
        <translation>er teilt in Teile der Größe {0}, aber die Größe muss mindestens 1 sein</translation>
    </message>
    <message>
        <source>its sequence is empty</source>
        <translation>seine Sequenz ist leer</translation>
    </message>
    <message>
        <source>it does not have exactly one size for each axis</source>
        <translation>es hat nicht genau eine Größe je Achse</translation>
    </message>
    <message>
        <source>node &apos;{}&apos; ({}), output &apos;{}&apos;</source>
        <translation>Knoten &apos;{0}&apos; ({1}), Ausgabe &apos;{2}&apos;</translation>
    </message>
    <message>
        <source>every size is fixed</source>
        <translation>jede Größe ist fest</translation>
    </message>
    <message>
        <source>the symbols are </source>
        <translation>die Symbole sind </translation>
    </message>
    <message>
        <source>there is no symbol &apos;{}&apos;; {}</source>
        <translation>es gibt kein Symbol &apos;{0}&apos;; {1}</translation>
    </message>
    <message>
        <source>the symbol {} cannot be negative, and is given {}</source>
        <translation>das Symbol {0} darf nicht negativ sein und erhält {1}</translation>
    </message>
    <message>
        <source>its extent {} is negative: {}</source>
        <translation>die Länge {0} ist negativ: {1}</translation>
    </message>
    <message>
        <source>its size is negative: {} bytes</source>
        <translation>die Größe ist negativ: {0} Bytes</translation>
    </message>
    <message>
        <source>The size of the arena is unknown until these symbols are bound: {}.</source>
        <translation>Die Größe der Arena ist unbekannt, bis diese Symbole gebunden sind: {0}.</translation>
    </message>
    <message>
        <source>Some tensor sizes are unknown, and so is the size of the arena, because {}.</source>
        <translation>Einige Tensorgrößen sind unbekannt, und damit auch die Größe der Arena: {0}.</translation>
    </message>
    <message>
        <source>The model cannot run at these sizes: node &apos;{}&apos; ({}) needs {} to match {}, and they are {} and {}.</source>
        <translation>Das Modell kann mit diesen Größen nicht laufen: Knoten &apos;{0}&apos; ({1}) verlangt, dass {2} zu {3} passt, und sie sind {4} und {5}.</translation>
    </message>
    <message>
        <source>the offset of &apos;{}&apos; is not a multiple of the alignment {}</source>
        <translation>der Offset von &apos;{0}&apos; ist kein Vielfaches der Ausrichtung {1}</translation>
    </message>
    <message>
        <source>the alignment must be a power of two up to 2^32, and is {}</source>
        <translation>die Ausrichtung muss eine Zweierpotenz bis 2^32 sein und ist {0}</translation>
    </message>
    <message>
        <source>the plan fails its check</source>
        <translation>der Plan besteht seine Prüfung nicht</translation>
    </message>
    <message>
        <source>&apos;{}&apos; has no place in the arena</source>
        <translation>&apos;{0}&apos; hat keinen Platz in der Arena</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is overwritten or not yet written at {}</source>
        <translation>&apos;{0}&apos; ist überschrieben oder noch nicht geschrieben bei {1}</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>dem Ende</translation>
    </message>
    <message>
        <source>&apos;{}&apos; does not have the size of its tensor, or has no offset</source>
        <translation>&apos;{0}&apos; hat nicht die Größe seines Tensors oder keinen Offset</translation>
    </message>
    <message>
        <source>&apos;{}&apos; lies outside the arena</source>
        <translation>&apos;{0}&apos; liegt außerhalb der Arena</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not aligned, or is not at its fixed offset</source>
        <translation>&apos;{0}&apos; ist nicht ausgerichtet oder liegt nicht an seinem festen Offset</translation>
    </message>
    <message>
        <source>&apos;{}&apos; and &apos;{}&apos; share bytes while both are live</source>
        <translation>&apos;{0}&apos; und &apos;{1}&apos; teilen Bytes, während beide leben</translation>
    </message>
    <message>
        <source>the arena is larger than the capacity</source>
        <translation>die Arena ist größer als die Kapazität</translation>
    </message>
    <message>
        <source>do not match the buffers of the graph</source>
        <translation>passen nicht zu den Puffern des Graphen</translation>
    </message>
    <message>
        <source>{} is not built: {}</source>
        <translation>{0} wird nicht gebaut: {1}</translation>
    </message>
    <message>
        <source>{}: cannot make the folder: {}</source>
        <translation>{0}: Der Ordner lässt sich nicht anlegen: {1}</translation>
    </message>
    <message>
        <source>it has more than the limit of {} entries</source>
        <translation>die Matrix überschreitet die Grenze von {0} Einträgen</translation>
    </message>
    <message>
        <source>line {}: it is longer than the limit of 1 MiB</source>
        <translation>Zeile {0}: Sie ist länger als die Grenze von 1 MiB</translation>
    </message>
    <message>
        <source>this is one entry more than the {} that line {} promises</source>
        <translation>dies ist ein Eintrag mehr als die {0}, die Zeile {1} ankündigt</translation>
    </message>
    <message>
        <source>the file ends after {} entries, and line {} promises {}</source>
        <translation>die Datei endet nach {0} Einträgen, und Zeile {1} kündigt mehr an: {2}</translation>
    </message>
    <message>
        <source>the header&apos;s {} is &apos;{}&apos;, and must be one of {}</source>
        <translation>{0} ist im Kopf &apos;{1}&apos; und muss eines von diesen sein: {2}</translation>
    </message>
    <message>
        <source>line 1: there is no header such as &apos;%%MatrixMarket matrix coordinate real general&apos;</source>
        <translation>Zeile 1: Es fehlt ein Kopf wie &apos;%%MatrixMarket matrix coordinate real general&apos;</translation>
        <extra-po-flags>c-format</extra-po-flags>
    </message>
    <message>
        <source>the header cannot combine the format &apos;array&apos; with the field &apos;pattern&apos;</source>
        <translation>der Kopf darf das Format &apos;array&apos; nicht mit dem Feld &apos;pattern&apos; kombinieren</translation>
    </message>
    <message>
        <source>the {} &apos;{}&apos; is not a whole number of 0 or more</source>
        <translation>die {0} &apos;{1}&apos; ist keine ganze Zahl ab 0</translation>
    </message>
    <message>
        <source>the file ends before the line with its size</source>
        <translation>die Datei endet vor der Zeile mit ihrer Größe</translation>
    </message>
    <message>
        <source>the size must be two numbers: rows and columns</source>
        <translation>die Größe muss aus zwei Zahlen bestehen: Zeilen und Spalten</translation>
    </message>
    <message>
        <source>the size must be three numbers: rows, columns and entries</source>
        <translation>die Größe muss aus drei Zahlen bestehen: Zeilen, Spalten und Einträge</translation>
    </message>
    <message>
        <source>number of rows</source>
        <translation>Zeilenzahl</translation>
    </message>
    <message>
        <source>number of columns</source>
        <translation>Spaltenzahl</translation>
    </message>
    <message>
        <source>{} × {} is more than the limit of {} rows or columns</source>
        <translation>{0} × {1} ist mehr als die Grenze von {2} Zeilen oder Spalten</translation>
    </message>
    <message>
        <source>a {} matrix must be square, and this is {} × {}</source>
        <translation>eine Matrix der Art {0} muss quadratisch sein, und diese ist {1} × {2}</translation>
    </message>
    <message>
        <source>number of entries</source>
        <translation>Zahl der Einträge</translation>
    </message>
    <message>
        <source>the {} {} is out of range: it must be from 1 to {}</source>
        <translation>die {0} {1} liegt außerhalb des Bereichs von 1 bis {2}</translation>
    </message>
    <message>
        <source> or more</source>
        <translation> oder mehr</translation>
    </message>
    <message>
        <source>an entry of this matrix has {} numbers, and this line has {}{}</source>
        <translation>ein Eintrag dieser Matrix hat {0} Zahlen, und diese Zeile hat {1}{2}</translation>
    </message>
    <message>
        <source>row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>the value &apos;{}&apos; is not a number</source>
        <translation>der Wert &apos;{0}&apos; ist keine Zahl</translation>
    </message>
    <message>
        <source>a skew-symmetric matrix has only zeros on its diagonal</source>
        <translation>eine schiefsymmetrische Matrix hat nur Nullen auf der Diagonale</translation>
    </message>
    <message>
        <source>its compressed data is cut short</source>
        <translation>die komprimierten Daten sind abgeschnitten</translation>
    </message>
    <message>
        <source>it is a damaged or incomplete zip archive</source>
        <translation>es ist ein beschädigtes oder unvollständiges ZIP-Archiv</translation>
    </message>
    <message>
        <source>it has no array &apos;{}&apos; that can be read; a matrix is written by scipy.sparse.save_npz</source>
        <translation>es hat kein lesbares Array &apos;{0}&apos;; eine Matrix schreibt man mit scipy.sparse.save_npz</translation>
    </message>
    <message>
        <source>the array &apos;{}&apos; is damaged: {}</source>
        <translation>das Array &apos;{0}&apos; ist beschädigt: {1}</translation>
    </message>
    <message>
        <source>the array &apos;{}&apos; is larger than the limit of {} GiB</source>
        <translation>das Array &apos;{0}&apos; ist größer als die Grenze von {1} GiB</translation>
    </message>
    <message>
        <source>the array &apos;{}&apos;</source>
        <translation>das Array &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>the array &apos;{}&apos; must hold integers</source>
        <translation>das Array &apos;{0}&apos; muss ganze Zahlen enthalten</translation>
    </message>
    <message>
        <source>{}[{}] is {}, which is out of range: it must be from {} to {}</source>
        <translation>{0}[{1}] ist {2} und liegt außerhalb des Bereichs von {3} bis {4}</translation>
    </message>
    <message>
        <source>it has {} dimensions, and a matrix has 2</source>
        <translation>es hat {0} Dimensionen, und eine Matrix hat 2</translation>
    </message>
    <message>
        <source>its format &apos;{}&apos; is none of coo, csr, csc, bsr and dia, or its data has the wrong shape</source>
        <translation>das Format &apos;{0}&apos; ist keines von coo, csr, csc, bsr und dia, oder die Daten haben die falsche Form</translation>
    </message>
    <message>
        <source>the number of its coordinates does not match its {} values</source>
        <translation>die Zahl der Koordinaten passt nicht zu den {0} Werten</translation>
    </message>
    <message>
        <source>coords[:, {}] is out of range</source>
        <translation>coords[:, {0}] liegt außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>it has {} offsets for {} diagonals</source>
        <translation>es hat {0} Offsets für {1} Diagonalen</translation>
    </message>
    <message>
        <source>its blocks are {} × {}, which is not a valid block size</source>
        <translation>die Blöcke sind {0} × {1}, was keine gültige Blockgröße ist</translation>
    </message>
    <message>
        <source>its indptr must be sorted and have {} elements, and its indices must match its data in number</source>
        <translation>indptr muss aufsteigend sortiert sein und {0} Elemente haben, und die Zahl der Indizes muss zu den Daten passen</translation>
    </message>
    <message>
        <source>it is an archive with no .mtx file in it</source>
        <translation>es ist ein Archiv ohne .mtx-Datei</translation>
    </message>
    <message>
        <source>it is an archive of {} matrices, such as {} and {}; unpack the one that you want</source>
        <translation>es ist ein Archiv mit {0} Matrizen, etwa {1} und {2}; entpacken Sie die gewünschte</translation>
    </message>
    <message>
        <source>the result is too short</source>
        <translation>das Ergebnis ist zu kurz</translation>
    </message>
    <message>
        <source>row {} of the result is {}, and Eigen&apos;s is {}</source>
        <translation>Zeile {0} des Ergebnisses ist {1}, bei Eigen {2}</translation>
    </message>
    <message>
        <source>not built: </source>
        <translation>nicht gebaut: </translation>
    </message>
    <message>
        <source>the matrix has no entries</source>
        <translation>die Matrix hat keine Einträge</translation>
    </message>
    <message>
        <source>its vectors would be more than 10 times as large as its entries</source>
        <translation>die Vektoren wären mehr als 10-mal so groß wie die Einträge</translation>
    </message>
    <message>
        <source>it would be more than 10 times as large as CSR</source>
        <translation>es wäre mehr als 10-mal so groß wie CSR</translation>
    </message>
    <message>
        <source>with its vectors it would take more than a quarter of this machine&apos;s memory</source>
        <translation>mit den Vektoren belegte es mehr als ein Viertel des Speichers dieses Rechners</translation>
    </message>
    <message>
        <source>is not a format that this version knows</source>
        <translation>ist kein Format, das diese Version kennt</translation>
    </message>
    <message>
        <source>must have the six formats in their order</source>
        <translation>muss die sechs Formate in ihrer Reihenfolge haben</translation>
    </message>
    <message>
        <source>must have a count for each cell, and no more cells than the matrix</source>
        <translation>muss eine Anzahl je Zelle haben, und nicht mehr Zellen als die Matrix</translation>
    </message>
    <message>
        <source>unknown GPU &apos;{}&apos;; Heddle knows {}</source>
        <translation>unbekannte GPU &apos;{0}&apos;; Heddle kennt {1}</translation>
    </message>
    <message>
        <source>unknown processor mode &apos;{}&apos;; use default, cu or wgp</source>
        <translation>unbekannter Prozessormodus &apos;{0}&apos;; verwenden Sie default, cu oder wgp</translation>
    </message>
    <message>
        <source>&apos;{}&apos; names several targets, which only `heddle report` takes</source>
        <translation>&apos;{0}&apos; nennt mehrere Ziele; das unterstützt nur `heddle report`</translation>
    </message>
    <message>
        <source>unknown target &apos;{}&apos;; Heddle knows {}</source>
        <translation>unbekanntes Ziel &apos;{0}&apos;; Heddle kennt {1}</translation>
    </message>
    <message>
        <source>the picture is too large to be a PNG</source>
        <translation>das Bild ist zu groß für ein PNG</translation>
    </message>
    <message>
        <source>of {} </source>
        <translation>von {0} </translation>
    </message>
    <message>
        <source>; these flags in it are not used: {}</source>
        <translation>; diese Flags daraus werden nicht verwendet: {0}</translation>
    </message>
    <message>
        <source>running a kernel needs its source code</source>
        <translation>zum Ausführen eines Kernels ist sein Quelltext nötig</translation>
    </message>
    <message>
        <source>no kernel is selected that the executor can run</source>
        <translation>es ist kein Kernel gewählt, den der Executor ausführen kann</translation>
    </message>
    <message>
        <source>{}%</source>
        <translation>{0} %</translation>
    </message>
    <message>
        <source>{}%, about {:.0f} s left</source>
        <translation>{0} %, noch etwa {1} s</translation>
    </message>
    <message>
        <source>{}%, about {:.0f} min left</source>
        <translation>{0} %, noch etwa {1} min</translation>
    </message>
    <message>
        <source>memory load</source>
        <translation>Laden aus dem Speicher</translation>
    </message>
    <message>
        <source>memory store</source>
        <translation>Schreiben in den Speicher</translation>
    </message>
    <message>
        <source>LDS</source>
        <translation>LDS</translation>
    </message>
    <message>
        <source>scalar load</source>
        <translation>skalares Laden</translation>
    </message>
    <message>
        <source>result used</source>
        <translation>Ergebnis gebraucht</translation>
    </message>
    <message>
        <source>barrier</source>
        <translation>Barriere</translation>
    </message>
    <message>
        <source>register reused</source>
        <translation>Register wiederverwendet</translation>
    </message>
    <message>
        <source>memory order</source>
        <translation>Speicherordnung</translation>
    </message>
    <message>
        <source>kernel end</source>
        <translation>Kernel-Ende</translation>
    </message>
    <message>
        <source>written in source</source>
        <translation>im Quelltext verlangt</translation>
    </message>
    <message>
        <source>loop entry, partial</source>
        <translation>Schleifeneintritt, teilweise</translation>
    </message>
    <message>
        <source>loop entry, full</source>
        <translation>Schleifeneintritt, voll</translation>
    </message>
    <message>
        <source>earlier turn, partial</source>
        <translation>frühere Iteration, teilweise</translation>
    </message>
    <message>
        <source>earlier turn, full</source>
        <translation>frühere Iteration, voll</translation>
    </message>
    <message>
        <source>The outputs were not checked: there is no launch.</source>
        <translation>Die Ausgaben wurden nicht geprüft: Es gibt keinen Start.</translation>
    </message>
    <message>
        <source>The outputs were not checked: nothing was written.</source>
        <translation>Die Ausgaben wurden nicht geprüft: Nichts wurde geschrieben.</translation>
    </message>
    <message>
        <source>The outputs agree on a sample of {} of the {} workgroups; running them all would take too long.</source>
        <translation>Die Ausgaben stimmen in einer Stichprobe von {0} der {1} Workgroups überein; alle auszuführen würde zu lange dauern.</translation>
    </message>
    <message>
        <source>The outputs were not checked: running all workgroups would take too long, and a sample cannot show whether these outputs agree.</source>
        <translation>Die Ausgaben wurden nicht geprüft: Alle Workgroups auszuführen würde zu lange dauern, und eine Stichprobe zeigt nicht, ob diese Ausgaben übereinstimmen.</translation>
    </message>
    <message>
        <source>its outputs could not be checked on a sample of the workgroups</source>
        <translation>seine Ausgaben ließen sich an einer Stichprobe der Workgroups nicht prüfen</translation>
    </message>
    <message>
        <source>Running all workgroups on the CPU executor would take too long, so candidates are checked and counted on a sample of the workgroups.</source>
        <translation>Alle Workgroups auf dem CPU-Executor auszuführen würde zu lange dauern; die Kandidaten werden daher an einer Stichprobe der Workgroups geprüft und gezählt.</translation>
    </message>
    <message>
        <source>{} {} where there were none</source>
        <translation>{0} {1} statt keiner</translation>
    </message>
    <message>
        <source>0 {} where there were {}</source>
        <translation>0 {0} statt {1}</translation>
    </message>
    <message>
        <source>{:.0f}% fewer {}</source>
        <translation>{0}% weniger {1}</translation>
        <extra-po-flags>c-format</extra-po-flags>
    </message>
    <message>
        <source>{}× fewer {}</source>
        <translation>{0}× weniger {1}</translation>
    </message>
    <message>
        <source>{:.0f}% more {}</source>
        <translation>{0}% mehr {1}</translation>
        <extra-po-flags>c-format</extra-po-flags>
    </message>
    <message>
        <source>{}× more {}</source>
        <translation>{0}× mehr {1}</translation>
    </message>
    <message>
        <source>the accesses to {} coalesce better</source>
        <translation>die Zugriffe auf {0} werden besser zusammengefasst</translation>
    </message>
    <message>
        <source>the accesses to {} coalesce worse</source>
        <translation>die Zugriffe auf {0} werden schlechter zusammengefasst</translation>
    </message>
    <message>
        <source>the bank conflict in {} is gone</source>
        <translation>der Bankkonflikt in {0} ist weg</translation>
    </message>
    <message>
        <source>{} has fewer bank conflicts</source>
        <translation>{0} hat weniger Bankkonflikte</translation>
    </message>
    <message>
        <source>{} has a new bank conflict</source>
        <translation>{0} hat einen neuen Bankkonflikt</translation>
    </message>
    <message>
        <source>{} has more bank conflicts</source>
        <translation>{0} hat mehr Bankkonflikte</translation>
    </message>
    <message>
        <source>Bank conflicts make up {:.0f}% of these passes, most in {}.</source>
        <translation>Bankkonflikte machen {0}% dieser Durchgänge aus, die meisten in {1}.</translation>
        <extra-po-flags>c-format</extra-po-flags>
    </message>
    <message>
        <source>Only {:.0f}% of the bytes in these sectors are used, and {} wastes the most.</source>
        <translation>Nur {0}% der Bytes in diesen Sektoren werden genutzt, und {1} verschwendet am meisten.</translation>
        <extra-po-flags>c-format</extra-po-flags>
    </message>
    <message>
        <source>each pass feeds {:.3g} floating-point operations, where it fed {:.3g}</source>
        <translation>auf jeden Durchgang kommen {0} Gleitkommaoperationen statt {1}</translation>
    </message>
    <message>
        <source>each sector feeds {:.3g} floating-point operations, where it fed {:.3g}</source>
        <translation>auf jeden Sektor kommen {0} Gleitkommaoperationen statt {1}</translation>
    </message>
    <message>
        <source>The same arithmetic reuses more of what it loads: {}.</source>
        <translation>Dieselbe Arithmetik nutzt das Geladene öfter: {0}.</translation>
    </message>
    <message>
        <source>The same arithmetic reuses less of what it loads: {}.</source>
        <translation>Dieselbe Arithmetik nutzt das Geladene seltener: {0}.</translation>
    </message>
    <message>
        <source>{}, by a guess</source>
        <translation>{0}, geraten</translation>
    </message>
    <message>
        <source>This count is partly a guess, so Heddle does not judge it as better or worse.</source>
        <translation>Diese Zahl ist teils geraten, daher wertet Heddle sie weder als besser noch als schlechter.</translation>
    </message>
    <message>
        <source>This is because {}.</source>
        <translation>Der Grund: {0}.</translation>
    </message>
    <message>
        <source>scratch requests</source>
        <translation>Scratch-Anfragen</translation>
    </message>
    <message>
        <source>floating-point operations</source>
        <translation>Gleitkommaoperationen</translation>
    </message>
    <message>
        <source>integer operations</source>
        <translation>Ganzzahloperationen</translation>
    </message>
    <message>
        <source>even a sample of the workgroups takes more than {:g} s</source>
        <translation>schon eine Stichprobe der Workgroups dauert länger als {0} s</translation>
    </message>
    <message>
        <source>Outputs not checked</source>
        <translation>Ausgaben nicht geprüft</translation>
    </message>
    <message>
        <source>The guessed launch faults</source>
        <translation>Der geratene Start schlägt fehl</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Fault at line {}</source>
        <translation>Fehler in Zeile {0}</translation>
    </message>
    <message>
        <source>{}[{}] is {} and not {}; {} of the {} elements compared differ</source>
        <translation>{0}[{1}] ist {2} statt {3}; {4} der {5} verglichenen Elemente weichen ab</translation>
    </message>
    <message>
        <source>{} of {} workgroups ran</source>
        <translation>{0} von {1} Workgroups liefen</translation>
    </message>
    <message>
        <source>The GPU and the CPU executor disagree</source>
        <translation>GPU und CPU-Executor weichen voneinander ab</translation>
    </message>
    <message>
        <source>Outputs are not as expected</source>
        <translation>Ausgaben nicht wie erwartet</translation>
    </message>
    <message>
        <source>Outputs differ, with guessed launches</source>
        <translation>Ausgaben weichen ab, bei geratenem Start</translation>
    </message>
    <message>
        <source>Outputs differ</source>
        <translation>Ausgaben weichen ab</translation>
    </message>
    <message>
        <source>A sample cannot compare these outputs</source>
        <translation>Diese Ausgaben lassen sich an einer Stichprobe nicht vergleichen</translation>
    </message>
    <message>
        <source>Neither version wrote anything</source>
        <translation>Keine Version hat etwas geschrieben</translation>
    </message>
    <message>
        <source>Outputs agree on a sample</source>
        <translation>Ausgaben stimmen in einer Stichprobe überein</translation>
    </message>
    <message>
        <source>Outputs agree</source>
        <translation>Ausgaben stimmen überein</translation>
    </message>
    <message>
        <source>Outputs are as expected on a sample</source>
        <translation>Ausgaben in einer Stichprobe wie erwartet</translation>
    </message>
    <message>
        <source>Outputs are as expected</source>
        <translation>Ausgaben wie erwartet</translation>
    </message>
    <message>
        <source>No fault in a sample</source>
        <translation>Kein Fehler in einer Stichprobe</translation>
    </message>
    <message>
        <source>Runs with no fault</source>
        <translation>Läuft ohne Fehler</translation>
    </message>
    <message>
        <source>The baseline does not run to its end</source>
        <translation>Die Basis läuft nicht zu Ende</translation>
    </message>
    <message>
        <source>Outputs differ, and the baseline has a fault</source>
        <translation>Ausgaben weichen ab, und die Basis hat einen Fehler</translation>
    </message>
    <message>
        <source>{} ({})</source>
        <translation>{0} ({1})</translation>
    </message>
    <message>
        <source>{}, but {}</source>
        <translation>{0}, aber {1}</translation>
    </message>
    <message>
        <source>{} and {}</source>
        <translation>{0} und {1}</translation>
    </message>
    <message>
        <source>No difference in time: {}</source>
        <translation>Kein Unterschied in der Zeit: {0}</translation>
    </message>
    <message>
        <source>{:.2f}× as fast on {}: {}, was {}</source>
        <translation>{0}× so schnell auf {1}: {2} statt {3}</translation>
    </message>
    <message>
        <source>{:.2f}× as slow on {}: {}, was {}</source>
        <translation>{0}× so langsam auf {1}: {2} statt {3}</translation>
    </message>
    <message>
        <source>{} → {} {}</source>
        <translation>{0} → {1} {2}</translation>
    </message>
    <message>
        <source>{}, {}</source>
        <translation>{0}, {1}</translation>
    </message>
    <message>
        <source>{} → {} waits ({})</source>
        <translation>{0} → {1} Waits ({2})</translation>
    </message>
    <message>
        <source>{} → {} full drains ({})</source>
        <translation>{0} → {1} volle Leerungen ({2})</translation>
    </message>
    <message>
        <source>A wait changed ({})</source>
        <translation>Ein Wait hat sich geändert ({0})</translation>
    </message>
    <message>
        <source>from the compiler</source>
        <translation>vom Compiler</translation>
    </message>
    <message>
        <source>The machine code is the same as the baseline&apos;s</source>
        <translation>Der Maschinencode ist derselbe wie in der Basis</translation>
    </message>
    <message>
        <source>No figure changed</source>
        <translation>Keine Kennzahl hat sich geändert</translation>
    </message>
    <message>
        <source>counted on the CPU executor, not timed</source>
        <translation>auf dem CPU-Executor gezählt, nicht gemessen</translation>
    </message>
    <message>
        <source>{}; {}</source>
        <translation>{0}; {1}</translation>
    </message>
    <message>
        <source>timed on the GPU</source>
        <translation>auf der GPU gemessen</translation>
    </message>
    <message>
        <source>{} on {}</source>
        <translation>{0} auf {1}</translation>
    </message>
    <message>
        <source>No count changed</source>
        <translation>Keine Zahl hat sich geändert</translation>
    </message>
    <message>
        <source>{}.</source>
        <translation>{0}.</translation>
    </message>
    <message>
        <source>{}: {}.</source>
        <translation>{0}: {1}.</translation>
    </message>
    <message>
        <source>{} {} ({}).</source>
        <translation>{0} {1} ({2}).</translation>
    </message>
    <message>
        <source>Since “{}”: {}</source>
        <translation>Seit „{0}“: {1}</translation>
    </message>
    <message>
        <source>: no workgroup has ended for {:g} s; if a workgroup needs longer, set a time limit</source>
        <translation>: Seit {0} s ist keine Workgroup fertig geworden; wenn eine Workgroup länger braucht, setzen Sie ein Zeitlimit</translation>
    </message>
    <message>
        <source>{} could not be checked, because only a sample of the workgroups ran.</source>
        <translation>{0} ließ sich nicht prüfen, da nur eine Stichprobe der Workgroups lief.</translation>
    </message>
    <message>
        <source>waves per SIMD=warps per scheduler;a SIMD&apos;s=a scheduler&apos;s;waves=warps;wave=warp;workgroups=blocks;workgroup=block;compute units=SMs;a compute unit=an SM;vector registers=registers;VGPRs=registers;scratch memory=local memory;scratch bytes=local-memory bytes;scratch requests=local-memory requests;scratch size=local-memory size;scratch=local memory;an LDS=a shared-memory;LDS passes=shared-memory passes;LDS bytes=shared-memory bytes;LDS array=shared array;LDS=shared memory</source>
        <translation>Waves je SIMD=Warps je Scheduler;einer SIMD=eines Schedulers;eine Wave=ein Warp;einer Wave=eines Warps;Waves=Warps;Wave=Warp;keine Workgroup=kein Block;eine Workgroup=ein Block;einer Workgroup=eines Blocks;Workgroups=Blöcke;Workgroup=Block;eine Compute Unit=ein SM;Compute Units=SMs;Vektorregister=Register;VGPRs=Register;Scratch-Bytes=Local-Memory-Bytes;Scratch-Anfragen=Local-Memory-Anfragen;Scratch-=Local-Memory-;Scratch=Local Memory;LDS-=Shared-Memory-;LDS=Shared Memory</translation>
    </message>
    <message>
        <source>sectors</source>
        <translation>Sektoren</translation>
    </message>
    <message>
        <source>passes</source>
        <translation>Durchgänge</translation>
    </message>
    <message>
        <source>the file has no kernel; for a template, choose Instantiate in the list of kernels</source>
        <translation>die Datei hat keinen Kernel; wählen Sie für ein Template in der Kernel-Liste „Instanziieren“</translation>
    </message>
    <message>
        <source>a fat binary</source>
        <translation>ein Fat Binary</translation>
    </message>
    <message>
        <source>its device code is only PTX, which the driver compiles when it is loaded; build it for a GPU, or take the PTX out with cuobjdump -ptx and open that</source>
        <translation>der Gerätecode ist nur PTX, das der Treiber beim Laden übersetzt; bauen Sie ihn für eine GPU, oder holen Sie das PTX mit cuobjdump -ptx heraus und öffnen Sie es</translation>
    </message>
    <message>
        <source>is {} with no device code</source>
        <translation>ist {0} ohne Gerätecode</translation>
    </message>
    <message>
        <source>has a fat binary that is damaged or cut short, at its byte {}</source>
        <translation>enthält ein Fat Binary, das bei seinem Byte {0} beschädigt oder abgeschnitten ist</translation>
    </message>
    <message>
        <source>has compressed code for {} that is damaged, or larger than the limit of {} MiB</source>
        <translation>enthält komprimierten Code für {0}, der beschädigt ist oder die Grenze von {1} MiB übersteigt</translation>
    </message>
    <message>
        <source>an attribute runs past the end of its section</source>
        <translation>ein Attribut reicht über das Ende seines Abschnitts hinaus</translation>
    </message>
    <message>
        <source>a function, a variable or a directive</source>
        <translation>eine Funktion, eine Variable oder eine Direktive</translation>
    </message>
    <message>
        <source>a name in quotes</source>
        <translation>ein Name in Anführungszeichen</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>ein Name</translation>
    </message>
    <message>
        <source>line {}: the PTX is nested more than {} deep</source>
        <translation>Zeile {0}: Das PTX ist tiefer als {1} Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>an address</source>
        <translation>eine Adresse</translation>
    </message>
    <message>
        <source>a type</source>
        <translation>ein Typ</translation>
    </message>
    <message>
        <source>line {}: {} has more than {} elements</source>
        <translation>Zeile {0}: {1} hat mehr als {2} Elemente</translation>
    </message>
    <message>
        <source>an instruction</source>
        <translation>eine Instruktion</translation>
    </message>
    <message>
        <source>line {}: a comment is not closed</source>
        <translation>Zeile {0}: Ein Kommentar wird nicht geschlossen</translation>
    </message>
    <message>
        <source>line {}: a quoted string is not closed</source>
        <translation>Zeile {0}: Eine Zeichenkette wird nicht geschlossen</translation>
    </message>
    <message>
        <source>line {}: the PTX ends where {} should follow</source>
        <translation>Zeile {0}: das PTX endet, wo {1} folgen müsste</translation>
    </message>
    <message>
        <source>line {}: expected {}, and found &apos;{}&apos;</source>
        <translation>Zeile {0}: erwartet wurde {1}, gefunden „{2}“</translation>
    </message>
    <message>
        <source>nvdisasm&apos;s listing of {} cannot be read; Heddle reads listings for sm_70 and later</source>
        <translation>die Ausgabe von nvdisasm für {0} ist nicht lesbar; Heddle liest Ausgaben für sm_70 und neuer</translation>
    </message>
    <message>
        <source>the compiler, from {} to {}, which alone may explain any difference</source>
        <translation>Compiler ({0} zu {1}; das allein kann jeden Unterschied erklären)</translation>
    </message>
    <message>
        <source>slow instruction</source>
        <translation>langsame Instruktion</translation>
    </message>
    <message>
        <source>This is clang&apos;s code. The code from nvcc would differ somewhat.</source>
        <translation>Dies ist der Code von clang. Der von nvcc wäre etwas anders.</translation>
    </message>
    <message>
        <source>Machine code, waits and live registers need NVIDIA&apos;s nvdisasm on PATH. It is part of the full CUDA toolkit, and conda-forge has it as cuda-nvdisasm.</source>
        <translation>Maschinencode, Wartestellen und lebende Register brauchen NVIDIAs nvdisasm im PATH. Es gehört zum vollständigen CUDA-Toolkit, und conda-forge führt es als cuda-nvdisasm.</translation>
    </message>
    <message>
        <source>; choose the target sm_90a</source>
        <translation>; wählen Sie das Ziel sm_90a</translation>
    </message>
    <message>
        <source>nvcc refused the source, so it was compiled with clang instead: {}</source>
        <translation>nvcc hat den Quelltext abgelehnt, daher wurde er stattdessen mit clang kompiliert: {0}</translation>
    </message>
    <message>
        <source>{}: PTX runs only on NVIDIA&apos;s targets, and {} is not an NVIDIA target</source>
        <translation>{0}: PTX läuft nur auf NVIDIAs Zielen, und {1} ist kein NVIDIA-Ziel</translation>
    </message>
    <message>
        <source>there is no target {}{}; the suffix a exists from sm_90 on, and the suffix f from sm_100 on</source>
        <translation>es gibt kein Ziel {0}{1}; das Suffix a gibt es ab sm_90, das Suffix f ab sm_100</translation>
    </message>
    <message>
        <source>Race at line {}</source>
        <translation>Race in Zeile {0}</translation>
    </message>
    <message>
        <source>line {}: the label {} is defined twice</source>
        <translation>Zeile {0}: die Marke {1} ist zweimal definiert</translation>
    </message>
    <message>
        <source>line {}: there is no label {}</source>
        <translation>Zeile {0}: es gibt keine Marke {1}</translation>
    </message>
    <message>
        <source>an exit from a function that is not inlined</source>
        <translation>ein exit aus einer Funktion ohne Inlining</translation>
    </message>
    <message>
        <source>device-side {}</source>
        <translation>{0} auf dem Gerät</translation>
    </message>
    <message>
        <source>line {}: operand {} of {} must have {} registers</source>
        <translation>Zeile {0}: Operand {1} von {2} muss {3} Register haben</translation>
    </message>
    <message>
        <source>ptxas may move whole words, and transpose them in registers</source>
        <translation>ptxas bewegt womöglich ganze Wörter und transponiert sie in Registern</translation>
    </message>
    <message>
        <source>ptxas may merge the access with a neighbouring access</source>
        <translation>ptxas legt den Zugriff womöglich mit einem benachbarten zusammen</translation>
    </message>
    <message>
        <source>ptxas may turn the access into a loop</source>
        <translation>ptxas macht aus dem Zugriff womöglich eine Schleife</translation>
    </message>
    <message>
        <source>a variable that points to {}</source>
        <translation>eine Variable, die auf {0} zeigt</translation>
    </message>
    <message>
        <source>{}, which another file defines</source>
        <translation>{0}, das eine andere Datei definiert</translation>
    </message>
    <message>
        <source>the PTX has no kernel {}</source>
        <translation>das PTX hat keinen Kernel {0}</translation>
    </message>
    <message>
        <source>the PTX of {}</source>
        <translation>das PTX von {0}</translation>
    </message>
    <message>
        <source>line {}: the parameters of {} take more than {} bytes</source>
        <translation>Zeile {0}: die Parameter von {1} belegen mehr als {2} Bytes</translation>
    </message>
    <message>
        <source>a reduction at a barrier of only some threads</source>
        <translation>eine Reduktion an einer Barriere nur einiger Threads</translation>
    </message>
    <message>
        <source>the PTX instruction {}</source>
        <translation>die PTX-Instruktion {0}</translation>
    </message>
    <message>
        <source>line {}: {} has too few operands</source>
        <translation>Zeile {0}: {1} hat zu wenige Operanden</translation>
    </message>
    <message>
        <source>line {}: operand {} of {} must be a number</source>
        <translation>Zeile {0}: Operand {1} von {2} muss eine Zahl sein</translation>
    </message>
    <message>
        <source>line {}: {} has a list or an address where it takes one value</source>
        <translation>Zeile {0}: {1} hat eine Liste oder eine Adresse, wo ein einzelner Wert stehen muss</translation>
    </message>
    <message>
        <source>line {}: {} writes to &apos;{}&apos;, which is not a declared register</source>
        <translation>Zeile {0}: {1} schreibt nach „{2}“, das kein deklariertes Register ist</translation>
    </message>
    <message>
        <source>line {}: {} produces {} registers, but its destination lists {}</source>
        <translation>Zeile {0}: {1} liefert {2} Register, aber der Zieloperand nennt {3}</translation>
    </message>
    <message>
        <source>the register {}</source>
        <translation>das Register {0}</translation>
    </message>
    <message>
        <source>line {}: {} takes an address in brackets</source>
        <translation>Zeile {0}: {1} erwartet eine Adresse in eckigen Klammern</translation>
    </message>
    <message>
        <source>a call that passes its arguments in registers</source>
        <translation>ein Aufruf, der seine Argumente in Registern übergibt</translation>
    </message>
    <message>
        <source>There is no CUDA toolkit, so functions such as expf and tanhf are worked out from PTX&apos;s approximate instructions.</source>
        <translation>Es gibt kein CUDA-Toolkit, daher werden Funktionen wie expf und tanhf aus den Näherungsinstruktionen von PTX berechnet.</translation>
    </message>
    <message>
        <source>in the LDS of a block that has ended; synchronise the cluster before any block returns</source>
        <translation>im LDS eines Blocks, der schon beendet ist; synchronisieren Sie den Cluster, bevor ein Block zurückkehrt</translation>
    </message>
    <message>
        <source>the grid must be a multiple of the kernel&apos;s cluster, which is ({}, {}, {})</source>
        <translation>das Grid muss ein Vielfaches des Clusters des Kernels sein, also von ({0}, {1}, {2})</translation>
    </message>
    <message>
        <source>refers to block {} of a cluster whose size is {}</source>
        <translation>verweist auf Block {0} eines Clusters der Größe {1}</translation>
    </message>
    <message>
        <source>{} runs in clusters, so it was not searched for races, and the profile leaves out what its blocks do in each other&apos;s LDS.</source>
        <translation>{0} läuft in Clustern. Er wurde daher nicht nach Races durchsucht, und das Profil lässt aus, was seine Blöcke im LDS der anderen tun.</translation>
    </message>
    <message>
        <source>all 32 lanes of a warp must run a matrix instruction together, and lane {} does not</source>
        <translation>alle 32 Lanes eines Warps müssen eine Matrixinstruktion gemeinsam ausführen, und Lane {0} tut das nicht</translation>
    </message>
    <message>
        <source>assertion `{}&apos; failed</source>
        <translation>die Assertion `{0}&apos; ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>reads {}, and nothing has waited for the asynchronous copy that writes it on line {}</source>
        <translation>liest {0}, ohne dass auf die asynchrone Kopie gewartet wurde, die es in Zeile {1} schreibt</translation>
    </message>
    <message>
        <source>uses an mbarrier that has not been initialised; a barrier must lie between its init and its first use</source>
        <translation>benutzt eine mbarrier, die nicht initialisiert ist; zwischen init und der ersten Benutzung muss eine Barriere liegen</translation>
    </message>
    <message>
        <source>more threads arrive at an mbarrier than the {} that it expects</source>
        <translation>an einer mbarrier kommen mehr Threads an als die {0}, die sie erwartet</translation>
    </message>
    <message>
        <source>a bulk copy has {} bytes, which is not a multiple of 16</source>
        <translation>eine Bulk-Kopie hat {0} Bytes, was kein Vielfaches von 16 ist</translation>
    </message>
    <message>
        <source>waits at a barrier that can never complete, since all other threads of the block wait too or have returned</source>
        <translation>wartet an einer Barriere, die sich nie öffnen kann, denn alle anderen Threads des Blocks warten ebenfalls oder sind zurückgekehrt</translation>
    </message>
    <message>
        <source>Some lanes of a wave spin at line {}, while its other lanes wait for that loop to end. On AMD the lanes of a wave run in step, so a lane that holds a lock never gets to release it. Put the work and the release inside the loop.</source>
        <translation>Einige Lanes einer Wave warten in Zeile {0} aktiv in einer Schleife, während die anderen auf deren Ende warten. Bei AMD laufen die Lanes einer Wave im Gleichschritt, sodass eine Lane, die eine Sperre hält, sie nie freigeben kann. Legen Sie die Arbeit und die Freigabe in die Schleife.</translation>
    </message>
    <message>
        <source>the code is for {}, and {} is {}; choose another target ({})</source>
        <translation>der Code ist für {0}, und {1} ist {2}; wählen Sie ein anderes Ziel ({3})</translation>
    </message>
    <message>
        <source>a whole program runs only on this machine; choose one of its devices</source>
        <translation>ein ganzes Programm läuft nur auf diesem Rechner; wählen Sie eines seiner Geräte</translation>
    </message>
    <message>
        <source>the pointers of {}</source>
        <translation>die Zeiger von {0}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a pointer; write PLACE = BUFFER + OFFSET, with both numbers in bytes</source>
        <translation>&apos;{0}&apos; ist kein Zeiger; schreiben Sie STELLE = PUFFER + OFFSET, beide Zahlen in Bytes</translation>
    </message>
    <message>
        <source>{} bytes are given, but the parameter has {}</source>
        <translation>{0} Bytes sind angegeben, aber der Parameter hat {1}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a byte in hexadecimal</source>
        <translation>&apos;{0}&apos; ist kein hexadezimales Byte</translation>
    </message>
    <message>
        <source>a pointer inside a variable cannot be set here; give it under [pointers] in an experiment</source>
        <translation>ein Zeiger in einer Variablen lässt sich hier nicht setzen; geben Sie ihn in einem Experiment unter [pointers] an</translation>
    </message>
    <message>
        <source>the device code of the program&apos;s files cannot be linked</source>
        <translation>der Gerätecode der Programmdateien lässt sich nicht linken</translation>
    </message>
    <message>
        <source>ptxas has removed the access, or emitted it with several different widths</source>
        <translation>ptxas hat den Zugriff entfernt oder mit mehreren verschiedenen Breiten erzeugt</translation>
    </message>
    <message>
        <source>A real {} GPU would not run this code: {}</source>
        <translation>Eine echte {0}-GPU würde diesen Code nicht ausführen: {1}</translation>
    </message>
    <message>
        <source>The executor runs clang&apos;s PTX, because the symbols in nvcc&apos;s PTX do not match.</source>
        <translation>Der Executor führt das PTX von clang aus, weil die Symbole im PTX von nvcc nicht passen.</translation>
    </message>
    <message>
        <source>there are no input files</source>
        <translation>es gibt keine Eingabedateien</translation>
    </message>
    <message>
        <source>-o names one file, but there are {} sources</source>
        <translation>-o nennt eine Datei, aber es gibt {0} Quelldateien</translation>
    </message>
    <message>
        <source>{} needs a value</source>
        <translation>{0} braucht einen Wert</translation>
    </message>
    <message>
        <source>{}: is not supported; heddle cc makes only programs, objects and modules</source>
        <translation>{0}: wird nicht unterstützt; heddle cc erzeugt nur Programme, Objektdateien und Module</translation>
    </message>
    <message>
        <source>{}: more than {} files of options are named</source>
        <translation>{0}: mehr als {1} Optionsdateien sind genannt</translation>
    </message>
    <message>
        <source>{}: heddle cc makes PTX only with a CUDA toolkit&apos;s nvcc</source>
        <translation>{0}: heddle cc erzeugt PTX nur mit dem nvcc eines CUDA-Toolkits</translation>
    </message>
    <message>
        <source>{}: the stand-in runtime, libheddle-runtime.so, is missing</source>
        <translation>{0}: die Ersatzlaufzeit libheddle-runtime.so fehlt</translation>
    </message>
    <message>
        <source>{}: nvcc cannot be given a path with a quote or a line break in it</source>
        <translation>{0}: Ein Pfad mit Anführungszeichen oder Zeilenumbruch lässt sich nicht an nvcc übergeben</translation>
    </message>
    <message>
        <source>{}: already exists and is not a capture, so Heddle will not replace it</source>
        <translation>{0}: existiert bereits und ist keine Aufzeichnung, daher ersetzt Heddle die Datei nicht</translation>
    </message>
    <message>
        <source>There is no machine code for {}, so the runtime assumes that register use does not limit any launch.</source>
        <translation>Es gibt keinen Maschinencode für {0}; die Laufzeit nimmt daher an, dass der Registerbedarf keinen Start begrenzt.</translation>
    </message>
    <message>
        <source>{}: to run on a GPU, device code must lie in one file, and for NVIDIA be built with nvcc</source>
        <translation>{0}: für eine GPU muss der Gerätecode in einer Datei liegen und für NVIDIA mit nvcc gebaut sein</translation>
    </message>
    <message>
        <source>Running: {} launches so far</source>
        <translation>Läuft: bisher {0} Starts</translation>
    </message>
    <message>
        <source>Running {}, launch {}: {:.0f}%</source>
        <translation>{0} läuft, Start {1}: {2} %</translation>
    </message>
    <message>
        <source>; it was allocated at {}</source>
        <translation>; reserviert bei {0}</translation>
    </message>
    <message>
        <source>, and freed at {}</source>
        <translation>, freigegeben bei {0}</translation>
    </message>
    <message>
        <source>{} was not captured: {}.</source>
        <translation>{0} wurde nicht aufgezeichnet: {1}.</translation>
    </message>
    <message>
        <source>the program was built by Heddle {}, and this is {}; build it again</source>
        <translation>das Programm wurde mit Heddle {0} gebaut, dies ist {1}; bauen Sie es neu</translation>
    </message>
    <message>
        <source>{}: with no CUDA toolkit, code that needs PTX cannot be linked with other files</source>
        <translation>{0}: Ohne CUDA-Toolkit lässt sich Code, der PTX braucht, nicht mit anderen Dateien linken</translation>
    </message>
    <message>
        <source>the module is machine code, which the executor cannot run; build it with heddle cc</source>
        <translation>das Modul ist Maschinencode, den der Executor nicht ausführen kann; bauen Sie es mit heddle cc</translation>
    </message>
    <message>
        <source>the program&apos;s PTX</source>
        <translation>das PTX des Programms</translation>
    </message>
    <message>
        <source>1 launch</source>
        <translation>1 Start</translation>
    </message>
    <message>
        <source>{} launches</source>
        <translation>{0} Starts</translation>
    </message>
    <message>
        <source>{} of {} kernels</source>
        <translation>{0} von {1} Kerneln</translation>
    </message>
    <message>
        <source>1 fault</source>
        <translation>1 Fehler</translation>
    </message>
    <message>
        <source>{} faults</source>
        <translation>{0} Fehler</translation>
    </message>
    <message>
        <source>no fault</source>
        <translation>kein Fehler</translation>
    </message>
    <message>
        <source>{} {}, after {}, with {}.</source>
        <translation>{0} {1}, nach {2}; {3}.</translation>
    </message>
    <message>
        <source>was stopped early, as requested</source>
        <translation>wurde wie verlangt vorzeitig angehalten</translation>
    </message>
    <message>
        <source>was stopped</source>
        <translation>wurde angehalten</translation>
    </message>
    <message>
        <source>Building {}</source>
        <translation>{0} wird gebaut</translation>
    </message>
    <message>
        <source>{}: is not a source, object or library; to run a program that is already built, put -- in front of it</source>
        <translation>{0}: ist weder Quelltext noch Objekt noch Bibliothek; setzen Sie -- vor ein fertig gebautes Programm</translation>
    </message>
    <message>
        <source>the program was built by another version of Heddle, or is damaged; build it again</source>
        <translation>das Programm wurde mit einer anderen Version von Heddle gebaut oder ist beschädigt; bauen Sie es neu</translation>
    </message>
    <message>
        <source>an experiment cannot set the size of a cluster</source>
        <translation>ein Experiment kann die Größe eines Clusters nicht festlegen</translation>
    </message>
    <message>
        <source>its data would take the captures past {} MiB; raise --capture-limit, or choose a --kernel</source>
        <translation>mit seinen Daten überschritten die Aufzeichnungen {0} MiB; erhöhen Sie --capture-limit oder wählen Sie einen --kernel</translation>
    </message>
    <message>
        <source>the launch uses more than {} allocations</source>
        <translation>der Start verwendet mehr als {0} Speicherbereiche</translation>
    </message>
    <message>
        <source>its data holds more than {} pointers</source>
        <translation>seine Daten enthalten mehr als {0} Zeiger</translation>
    </message>
    <message>
        <source>{} has more than {} constants of its own</source>
        <translation>{0} hat mehr als {1} eigene Konstanten</translation>
    </message>
    <message>
        <source>the direction of the copy requires device memory, but the pointer is to ordinary memory of the host</source>
        <translation>die Kopierrichtung verlangt Gerätespeicher, aber der Zeiger zeigt auf gewöhnlichen Speicher des Hosts</translation>
    </message>
    <message>
        <source>{} reads &apos;{}&apos;, and nothing has written it</source>
        <translation>{0} liest &apos;{1}&apos;, das nie geschrieben wurde</translation>
    </message>
    <message>
        <source>{} reads parts of &apos;{}&apos; that nothing has written.</source>
        <translation>{0} liest Teile von &apos;{1}&apos;, die nie geschrieben wurden.</translation>
    </message>
    <message>
        <source>the pointer is to ordinary memory of the host</source>
        <translation>der Zeiger zeigt auf gewöhnlichen Speicher des Hosts</translation>
    </message>
    <message>
        <source>the dependency would make a cycle</source>
        <translation>die Abhängigkeit ergäbe einen Zyklus</translation>
    </message>
    <message>
        <source>{}, with the grid {} and the block {}: {}</source>
        <translation>{0}, mit dem Grid {1} und dem Block {2}: {3}</translation>
    </message>
    <message>
        <source>the grid or the block is empty</source>
        <translation>das Grid oder der Block ist leer</translation>
    </message>
    <message>
        <source>the block is too large</source>
        <translation>der Block ist zu groß</translation>
    </message>
    <message>
        <source>the grid is too large</source>
        <translation>das Grid ist zu groß</translation>
    </message>
    <message>
        <source>the block is larger than the kernel&apos;s launch bounds</source>
        <translation>der Block ist größer als die Launch Bounds des Kernels</translation>
    </message>
    <message>
        <source>the launch asks for {} bytes of dynamic LDS, but the limit is {}</source>
        <translation>der Start verlangt {0} Bytes dynamisches LDS, aber die Grenze ist {1}</translation>
    </message>
    <message>
        <source>the grid is not a multiple of the cluster size</source>
        <translation>das Grid ist kein Vielfaches der Clustergröße</translation>
    </message>
    <message>
        <source>{} threads of {}, with {} registers each, do not fit on a compute unit</source>
        <translation>{0} Threads von {1} mit je {2} Registern passen nicht auf eine Compute Unit</translation>
    </message>
    <message>
        <source>the GPU holds {} blocks of {} at once, and the grid has {}</source>
        <translation>die GPU fasst {0} Blöcke von {1} zugleich, aber das Grid hat {2}</translation>
    </message>
    <message>
        <source>{} was computed on the host, in double precision. It ran no kernel, and the last bits of its results may differ from the real library&apos;s.</source>
        <translation>{0} wurde auf dem Host in doppelter Genauigkeit berechnet. Es lief kein Kernel, und die letzten Bits der Ergebnisse können von denen der echten Bibliothek abweichen.</translation>
    </message>
    <message>
        <source>{} was computed on the host. Its random numbers have the same distribution as the real library&apos;s, but not the same sequence.</source>
        <translation>{0} wurde auf dem Host berechnet. Die Zufallszahlen haben dieselbe Verteilung wie bei der echten Bibliothek, aber nicht dieselbe Folge.</translation>
    </message>
    <message>
        <source>{} was computed on the host, with a Halton sequence instead of a Sobol sequence.</source>
        <translation>{0} wurde auf dem Host berechnet, mit einer Halton-Folge statt einer Sobol-Folge.</translation>
    </message>
    <message>
        <source>The program has hundreds of managed or pinned allocations. The later ones lie side by side, so Heddle cannot detect an overrun from one into the next, or a use after free, in those.</source>
        <translation>Das Programm hat Hunderte verwalteter oder fixierter Speicherbereiche. Die späteren liegen direkt nebeneinander; dort erkennt Heddle daher weder einen Überlauf in den nächsten Bereich noch einen Zugriff nach der Freigabe.</translation>
    </message>
    <message>
        <source>the pointer is not the start of an allocation of the kind that this call expects</source>
        <translation>der Zeiger ist nicht der Anfang eines Speicherbereichs der Art, die dieser Aufruf erwartet</translation>
    </message>
    <message>
        <source>frees &apos;{}&apos; a second time</source>
        <translation>gibt &apos;{0}&apos; ein zweites Mal frei</translation>
    </message>
    <message>
        <source>uses &apos;{}&apos;, which has been freed</source>
        <translation>benutzt &apos;{0}&apos;, das freigegeben wurde</translation>
    </message>
    <message>
        <source>uses {} bytes from byte {} of &apos;{}&apos;, which has {} bytes</source>
        <translation>benutzt {0} Bytes ab Byte {1} von &apos;{2}&apos;, das {3} Bytes hat</translation>
    </message>
    <message>
        <source>{} returned {}{}.</source>
        <translation>{0} gab {1} zurück{2}.</translation>
    </message>
    <message>
        <source>A leak: {} bytes were allocated and never freed.</source>
        <translation>Ein Leck: {0} Bytes wurden reserviert und nie freigegeben.</translation>
    </message>
    <message>
        <source>A leak: {} bytes in {} allocations were never freed.</source>
        <translation>Ein Leck: {0} Bytes in {1} Speicherbereichen wurden nie freigegeben.</translation>
    </message>
    <message>
        <source>is not in Heddle&apos;s stand-in runtime</source>
        <translation>fehlt in Heddles Ersatzlaufzeit</translation>
    </message>
    <message>
        <source>with {} is not in Heddle&apos;s stand-in runtime</source>
        <translation>mit {0} fehlt in Heddles Ersatzlaufzeit</translation>
    </message>
    <message>
        <source>an event has not been recorded, or was created with timing disabled</source>
        <translation>ein Event wurde nicht aufgezeichnet oder ohne Zeitmessung angelegt</translation>
    </message>
    <message>
        <source>Events count the time that the GPU took for each launch alone, and a fixed {:g} µs for each copy and fill.</source>
        <translation>Events zählen die Zeit, die die GPU für jeden Start einzeln brauchte, und feste {0} µs für jedes Kopieren und Füllen.</translation>
    </message>
    <message>
        <source>of &apos;{}&apos;, which has been freed</source>
        <translation>von &apos;{0}&apos;, das freigegeben wurde</translation>
    </message>
    <message>
        <source>reads {}, and nothing has written it</source>
        <translation>liest {0}, das nie geschrieben wurde</translation>
    </message>
    <message>
        <source>uses a tensor map that has not been encoded for {} dimensions</source>
        <translation>benutzt eine Tensor-Map, die nicht für {0} Dimensionen kodiert wurde</translation>
    </message>
    <message>
        <source>uses a texture or a surface that has not been created</source>
        <translation>benutzt eine Textur oder Surface, die nicht angelegt wurde</translation>
    </message>
    <message>
        <source>reaches outside a surface of {} by {} by {} elements</source>
        <translation>greift außerhalb einer Surface von {0} mal {1} mal {2} Elementen zu</translation>
    </message>
    <message>
        <source>freeing memory</source>
        <translation>Freigeben von Speicher</translation>
    </message>
    <message>
        <source>a program&apos;s result</source>
        <translation>das Ergebnis eines Programms</translation>
    </message>
    <message>
        <source>The fields of the structs that {} takes are unknown, so the buffers that they point to are captured as bytes.</source>
        <translation>Die Felder der Structs, die {0} nimmt, sind unbekannt; die Puffer, auf die sie zeigen, werden daher als Bytes aufgezeichnet.</translation>
    </message>
    <message>
        <source>{} never used the stand-in runtime; build it with heddle cc</source>
        <translation>{0} hat die Ersatzlaufzeit nie benutzt; bauen Sie das Programm mit heddle cc</translation>
    </message>
    <message>
        <source>host code touches memory of the device; copy it first, or make it managed</source>
        <translation>Host-Code greift auf Speicher des Geräts zu; kopieren Sie ihn zuerst, oder machen Sie ihn zu verwaltetem Speicher</translation>
    </message>
    <message>
        <source>host code touches &apos;{}&apos;, which has been freed</source>
        <translation>Host-Code greift auf „{0}“ zu, das freigegeben wurde</translation>
    </message>
    <message>
        <source>host code reaches outside &apos;{}&apos;</source>
        <translation>Host-Code greift über „{0}“ hinaus</translation>
    </message>
    <message>
        <source>Host code crashed here.</source>
        <translation>Der Host-Code ist hier abgestürzt.</translation>
    </message>
    <message>
        <source>; &apos;{}&apos; points to ordinary memory of the host, which a kernel cannot reach</source>
        <translation>; „{0}“ zeigt auf gewöhnlichen Speicher des Hosts, den ein Kernel nicht erreicht</translation>
    </message>
    <message>
        <source>All edits that help</source>
        <translation>Alle Änderungen, die etwas bringen</translation>
    </message>
    <message>
        <source>{}: is a GPU&apos;s calibration; to use it, start Heddle with --gpu and its path</source>
        <translation>{0}: ist die Kalibrierung einer GPU; um sie zu verwenden, starten Sie Heddle mit --gpu und ihrem Pfad</translation>
    </message>
    <message>
        <source>This change {}.</source>
        <translation>Diese Änderung {0}.</translation>
    </message>
    <message>
        <source>saves {:.0f}% of the predicted time</source>
        <translation>spart {0}% der vorhergesagten Zeit</translation>
        <extra-po-flags>c-format</extra-po-flags>
    </message>
    <message>
        <source>saves up to {:.0f}% of the predicted time</source>
        <translation>spart bis zu {0}% der vorhergesagten Zeit</translation>
        <extra-po-flags>c-format</extra-po-flags>
    </message>
    <message>
        <source>it is predicted to take {:.0f}% longer</source>
        <translation>es laut Vorhersage {0}% länger dauert</translation>
        <extra-po-flags>c-format</extra-po-flags>
    </message>
    <message>
        <source>it would save less than {:.0f}% of the predicted time</source>
        <translation>es weniger als {0}% der vorhergesagten Zeit sparen würde</translation>
        <extra-po-flags>c-format</extra-po-flags>
    </message>
    <message>
        <source>the compiler then spills {} registers</source>
        <translation>der Compiler dann {0} Register auslagert</translation>
    </message>
    <message>
        <source> Each thread walks a row of its own here. Give each row to a whole wave instead, and add its lanes&apos; results up with shuffles.</source>
        <translation> Jeder Thread durchläuft hier eine eigene Zeile. Lassen Sie stattdessen ganze Waves je eine Zeile bearbeiten, und addieren Sie die Ergebnisse ihrer Lanes mit Shuffles.</translation>
    </message>
    <message>
        <source>Every launch of the edited kernel must have 1/{} as many blocks.</source>
        <translation>Jeder Start des geänderten Kernels muss 1/{0} so viele Blöcke haben.</translation>
    </message>
    <message>
        <source>Move {} to LDS</source>
        <translation>{0} ins LDS verschieben</translation>
    </message>
    <message>
        <source> In LDS the array takes {} bytes, for blocks of up to {} threads.</source>
        <translation> Im LDS belegt das Array {0} Bytes, für Blöcke mit bis zu {1} Threads.</translation>
    </message>
    <message>
        <source>{} has several dimensions, or is declared beside another variable</source>
        <translation>{0} hat mehrere Dimensionen oder ist zusammen mit einer anderen Variablen deklariert</translation>
    </message>
    <message>
        <source>{} is initialised with values other than zero</source>
        <translation>{0} wird mit anderen Werten als null initialisiert</translation>
    </message>
    <message>
        <source>Use fast intrinsics</source>
        <translation>Schnelle Intrinsics verwenden</translation>
    </message>
    <message>
        <source>The kernel is limited by arithmetic, and the maths functions at {} are the precise versions. Intrinsics such as __expf take only a few instructions each, but lose accuracy for large arguments.</source>
        <translation>Der Kernel ist durch Arithmetik begrenzt, und die mathematischen Funktionen in {0} sind die genauen Varianten. Intrinsics wie __expf brauchen je nur wenige Instruktionen, verlieren aber bei großen Argumenten an Genauigkeit.</translation>
    </message>
    <message>
        <source>instructions</source>
        <translation>Instruktionen</translation>
    </message>
    <message>
        <source>Read {} with __ldg</source>
        <translation>{0} mit __ldg lesen</translation>
    </message>
    <message>
        <source>The loads at {} wait for stores that might change the data they read. __ldg promises that nothing writes that memory during the launch, so the loads can start sooner.</source>
        <translation>Die Loads in {0} warten auf Stores, die die gelesenen Daten ändern könnten. __ldg verspricht, dass nichts in diesen Speicher schreibt, solange der Kernel läuft, sodass die Loads früher beginnen können.</translation>
    </message>
    <message>
        <source>Each thread handles only one element, so few bytes are in flight for each workgroup that is started. </source>
        <translation>Jeder Thread bearbeitet nur ein Element, daher sind je Workgroup nur wenige Bytes unterwegs. </translation>
    </message>
    <message>
        <source>Load and store vectors</source>
        <translation>Vektoren laden und speichern</translation>
    </message>
    <message>
        <source>Give each thread several elements</source>
        <translation>Jedem Thread mehrere Elemente geben</translation>
    </message>
    <message>
        <source>Give each thread {} neighbouring elements, so that their accesses merge into vectors. The buffers must not overlap, and must start at multiples of 16 bytes.</source>
        <translation>Geben Sie jedem Thread {0} benachbarte Elemente, damit ihre Zugriffe zu Vektoren verschmelzen. Die Puffer dürfen sich nicht überlappen und müssen an Vielfachen von 16 Bytes beginnen.</translation>
    </message>
    <message>
        <source>Give each thread {} elements, a block&apos;s width apart, and load them together. The buffers must not overlap.</source>
        <translation>Geben Sie jedem Thread {0} Elemente im Abstand einer Blockbreite, und laden Sie sie gemeinsam. Die Puffer dürfen sich nicht überlappen.</translation>
    </message>
    <message>
        <source>workgroups</source>
        <translation>Workgroups</translation>
    </message>
    <message>
        <source>Launch more workgroups</source>
        <translation>Mehr Workgroups starten</translation>
    </message>
    <message>
        <source>compute units at work</source>
        <translation>beschäftigte Compute Units</translation>
    </message>
    <message>
        <source>The edited kernel takes {} ({}).</source>
        <translation>Der geänderte Kernel braucht {0} ({1}).</translation>
    </message>
    <message>
        <source>No edit both saved time and passed the check of its outputs.</source>
        <translation>Keine Änderung hat Zeit gespart und zugleich die Prüfung ihrer Ausgaben bestanden.</translation>
    </message>
    <message>
        <source>These edits were kept, in this order: {}.</source>
        <translation>Diese Änderungen wurden behalten, in dieser Reihenfolge: {0}.</translation>
    </message>
    <message>
        <source>bound by {}, was {}; {}</source>
        <translation>Engpass: {0}, vorher {1}; {2}</translation>
    </message>
    <message>
        <source>bound by {}; {}</source>
        <translation>Engpass: {0}; {1}</translation>
    </message>
    <message>
        <source>the kernel&apos;s machine code is unknown; reading it needs a CUDA toolkit and nvdisasm</source>
        <translation>der Maschinencode des Kernels ist unbekannt; um ihn zu lesen, sind ein CUDA-Toolkit und nvdisasm nötig</translation>
    </message>
    <message>
        <source>No time is predicted for {}: {}.</source>
        <translation>Für {0} wird keine Zeit vorhergesagt: {1}.</translation>
    </message>
    <message>
        <source>it is not a timed result of the job that heddle calibrate makes: {} is missing</source>
        <translation>es ist kein gemessenes Ergebnis des Auftrags, den heddle calibrate erzeugt: {0} fehlt</translation>
    </message>
    <message>
        <source>{}, {:.2f}× as fast</source>
        <translation>{0}, {1}× so schnell</translation>
    </message>
    <message>
        <source>{}, {:.2f}× as slow</source>
        <translation>{0}, {1}× so langsam</translation>
    </message>
    <message>
        <source>{}, about the same</source>
        <translation>{0}, etwa gleich</translation>
    </message>
    <message>
        <source>Events count the predicted time of each launch, and a fixed {:g} µs for each copy and fill, and for a launch with no prediction.</source>
        <translation>Events zählen die vorhergesagte Zeit jedes Starts und feste {0} µs für jedes Kopieren und Füllen sowie für einen Start ohne Vorhersage.</translation>
    </message>
    <message>
        <source>there is not enough memory for {}</source>
        <translation>der Speicher reicht nicht für {0}</translation>
    </message>
    <message>
        <source>a workgroup runs too long to simulate, in a loop whose end cannot be foreseen</source>
        <translation>eine Workgroup läuft für die Simulation zu lange, in einer Schleife, deren Ende nicht absehbar ist</translation>
    </message>
    <message>
        <source>The prediction assumes that a long loop runs to its limit, though the data may end the loop sooner.</source>
        <translation>Die Vorhersage nimmt an, dass eine lange Schleife bis zu ihrer Grenze läuft, obwohl die Daten sie früher beenden können.</translation>
    </message>
    <message>
        <source>The workgroups differ in their work, and the predicted time is based on a sample of {} of them.</source>
        <translation>Die Workgroups haben unterschiedlich viel Arbeit, und die vorhergesagte Zeit beruht auf einer Stichprobe von {0}.</translation>
    </message>
    <message>
        <source>the kernel&apos;s machine code is unknown</source>
        <translation>der Maschinencode des Kernels ist unbekannt</translation>
    </message>
    <message>
        <source>the kernel runs in clusters, which the time model does not cover</source>
        <translation>der Kernel läuft in Clustern, die das Zeitmodell nicht abdeckt</translation>
    </message>
    <message>
        <source>the kernel was not prepared for profiling</source>
        <translation>der Kernel wurde nicht für ein Profil vorbereitet</translation>
    </message>
    <message>
        <source>the kernel&apos;s workgroups wait for each other</source>
        <translation>die Workgroups des Kernels warten aufeinander</translation>
    </message>
    <message>
        <source>instruction issue</source>
        <translation>Instruktionsausgabe</translation>
    </message>
    <message>
        <source>vector arithmetic</source>
        <translation>Vektorarithmetik</translation>
    </message>
    <message>
        <source>scalar arithmetic</source>
        <translation>skalare Arithmetik</translation>
    </message>
    <message>
        <source>double arithmetic</source>
        <translation>Double-Arithmetik</translation>
    </message>
    <message>
        <source>transcendentals and conversions</source>
        <translation>transzendente Funktionen und Umwandlungen</translation>
    </message>
    <message>
        <source>matrix instructions</source>
        <translation>Matrixinstruktionen</translation>
    </message>
    <message>
        <source>the L1 cache</source>
        <translation>der L1-Cache</translation>
    </message>
    <message>
        <source>the L2 cache</source>
        <translation>der L2-Cache</translation>
    </message>
    <message>
        <source>the last-level cache</source>
        <translation>der Last-Level-Cache</translation>
    </message>
    <message>
        <source>DRAM</source>
        <translation>DRAM</translation>
    </message>
    <message>
        <source>atomics</source>
        <translation>atomare Operationen</translation>
    </message>
    <message>
        <source>the start of workgroups</source>
        <translation>das Starten von Workgroups</translation>
    </message>
    <message>
        <source>memory latency</source>
        <translation>Speicherlatenz</translation>
    </message>
    <message>
        <source>dependent instructions</source>
        <translation>abhängige Instruktionen</translation>
    </message>
    <message>
        <source>barriers</source>
        <translation>Barrieren</translation>
    </message>
    <message>
        <source>a grid too small for the GPU</source>
        <translation>ein für die GPU zu kleines Grid</translation>
    </message>
    <message>
        <source>the cost of a launch</source>
        <translation>die Kosten eines Starts</translation>
    </message>
    <message>
        <source>predicted for {}, with a median error of {:.0f}%</source>
        <translation>vorhergesagt für {0}, mit einem Medianfehler von {1} %</translation>
    </message>
    <message>
        <source>predicted for {}, not validated</source>
        <translation>vorhergesagt für {0}, nicht validiert</translation>
    </message>
    <message>
        <source>a saved prediction</source>
        <translation>eine gespeicherte Vorhersage</translation>
    </message>
    <message>
        <source>a GPU&apos;s calibration</source>
        <translation>die Kalibrierung einer GPU</translation>
    </message>
    <message>
        <source>must be from {:g} to {:g}</source>
        <translation>muss zwischen {0} und {1} liegen</translation>
    </message>
    <message>
        <source>Issue fewer atomics</source>
        <translation>Weniger atomare Operationen ausführen</translation>
    </message>
    <message>
        <source>The atomics at {} queue up in the L2 cache. Combine the values of a wave with shuffles, or those of a workgroup in LDS, and then issue one atomic for each address.</source>
        <translation>Die atomaren Operationen in {0} stauen sich im L2-Cache. Fassen Sie die Werte einer Wave mit Shuffles oder die einer Workgroup im LDS zusammen, und führen Sie dann eine atomare Operation je Adresse aus.</translation>
    </message>
    <message>
        <source>Only about {:.0f} of the kernel&apos;s workgroups do any work.</source>
        <translation>Nur etwa {0} Workgroups des Kernels haben Arbeit.</translation>
    </message>
    <message>
        <source>The first or last workgroup does more work than the others, and holds up the kernel.</source>
        <translation>Die Workgroups am Anfang oder Ende des Grids haben mehr Arbeit als die anderen und halten den Kernel auf.</translation>
    </message>
    <message>
        <source>{} could not be compiled for this processor, so it ran more slowly: {}</source>
        <translation>{0} ließ sich nicht für diesen Prozessor kompilieren und lief daher langsamer: {1}</translation>
    </message>
    <message>
        <source>This format ties with {} in time, so the number of bytes moved decides.</source>
        <translation>Dieses Format liegt in der Zeit gleichauf mit {0}; die Zahl der bewegten Bytes gibt den Ausschlag.</translation>
    </message>
    <message>
        <source>A Triton kernel</source>
        <translation>Ein Triton-Kernel</translation>
    </message>
    <message>
        <source>A matrix product whose tiles are too small. It opens with no Python; editing and tuning it need Triton.</source>
        <translation>Ein Matrixprodukt mit zu kleinen Kacheln. Das Beispiel öffnet sich ohne Python; Bearbeiten und Tuning brauchen Triton.</translation>
    </message>
    <message>
        <source>the Python file has not been run</source>
        <translation>die Python-Datei wurde nicht ausgeführt</translation>
    </message>
    <message>
        <source>a cache of Triton kernels</source>
        <translation>ein Cache mit Triton-Kerneln</translation>
    </message>
    <message>
        <source>{}: its binary has {} kernels, but should have exactly one</source>
        <translation>{0}: Die Binärdatei hat {1} Kernel, sollte aber genau einen haben</translation>
    </message>
    <message>
        <source>{} is not on this machine or has changed, so lines are shown by their numbers alone.</source>
        <translation>{0} fehlt auf diesem Rechner oder wurde geändert, daher werden nur Zeilennummern gezeigt.</translation>
    </message>
    <message>
        <source>{}. Compiling a Triton kernel needs a Python with Triton: put it first on the PATH, or name it with --python or in the settings. A folder of Triton&apos;s cache opens with no Python</source>
        <translation>{0}. Zum Kompilieren eines Triton-Kernels ist ein Python mit Triton nötig: Setzen Sie es an den Anfang des PATH, oder geben Sie es mit --python oder in den Einstellungen an. Ein Ordner aus Tritons Cache öffnet sich ohne Python</translation>
    </message>
    <message>
        <source>There is no Python on the PATH</source>
        <translation>Im PATH gibt es kein Python</translation>
    </message>
    <message>
        <source>{}: is damaged: it should be text</source>
        <translation>{0}: ist beschädigt: Die Datei sollte Text enthalten</translation>
    </message>
    <message>
        <source>{}: has the files of several Triton kernels, {} and {}; give each a folder of its own</source>
        <translation>{0}: enthält die Dateien mehrerer Triton-Kernel, {1} und {2}; legen Sie jeden in einen eigenen Ordner</translation>
    </message>
    <message>
        <source>{}: is not a folder of a Triton kernel</source>
        <translation>{0}: ist kein Ordner eines Triton-Kernels</translation>
    </message>
    <message>
        <source>{}: the folder of this Triton kernel lacks {}; let Triton compile it again, with TRITON_STORE_BINARY_ONLY unset</source>
        <translation>{0}: Im Ordner dieses Triton-Kernels fehlt {1}; lassen Sie Triton ihn ohne TRITON_STORE_BINARY_ONLY neu kompilieren</translation>
    </message>
    <message>
        <source>must be from {} to {}</source>
        <translation>muss zwischen {0} und {1} liegen</translation>
    </message>
    <message>
        <source>a Triton that does not record its version</source>
        <translation>einem Triton, das seine Version nicht vermerkt</translation>
    </message>
    <message>
        <source>is from {}; Heddle reads Triton 3.{} and later 3.x versions</source>
        <translation>stammt von {0}; Heddle liest Triton 3.{1} und spätere 3.x-Versionen</translation>
    </message>
    <message>
        <source>is for Triton&apos;s back end &apos;{}&apos;; Heddle reads cuda and hip</source>
        <translation>ist für Tritons Backend „{0}“; Heddle liest cuda und hip</translation>
    </message>
    <message>
        <source>{}: is damaged: it should be an ELF binary</source>
        <translation>{0}: ist beschädigt: Die Datei sollte eine ELF-Binärdatei sein</translation>
    </message>
    <message>
        <source>{}: has more than {} files and folders; open a folder within it</source>
        <translation>{0}: hat mehr als {1} Dateien und Ordner; öffnen Sie einen Unterordner</translation>
    </message>
    <message>
        <source>the parameter &apos;{}&apos; has no type</source>
        <translation>der Parameter „{0}“ hat keinen Typ</translation>
    </message>
    <message>
        <source>the kernel has more than {} parameters</source>
        <translation>der Kernel hat mehr als {0} Parameter</translation>
    </message>
    <message>
        <source>it has no kernel; the file may be cut short</source>
        <translation>die Datei enthält keinen Kernel; vielleicht ist sie abgeschnitten</translation>
    </message>
    <message>
        <source>{}: {} {}: {}</source>
        <translation>{0}: {1} {2}: {3}</translation>
    </message>
    <message>
        <source>{} cannot import Triton ({})</source>
        <translation>{0} kann Triton nicht importieren ({1})</translation>
    </message>
    <message>
        <source>{}: is compiled already, so its constants cannot change; capture its script with heddle exec to change them</source>
        <translation>{0}: ist bereits kompiliert, daher lassen sich die Konstanten nicht ändern; zeichnen Sie dafür das Skript mit heddle exec auf</translation>
    </message>
    <message>
        <source>{}: only a run of this script shows the types and constants of its kernels; run `heddle exec --capture FOLDER -- python {}`, and open an experiment from that folder</source>
        <translation>{0}: Erst ein Lauf dieses Skripts zeigt die Typen und Konstanten seiner Kernel; führen Sie `heddle exec --capture FOLDER -- python {1}` aus und öffnen Sie ein Experiment aus diesem Ordner</translation>
    </message>
    <message>
        <source>{}: compiling this kernel runs Python code from the file. Allow that with --run-python, or in the window with the button above the file</source>
        <translation>{0}: Das Kompilieren dieses Kernels führt Python-Code aus der Datei aus. Erlauben Sie das mit --run-python oder im Fenster mit der Schaltfläche über der Datei</translation>
    </message>
    <message>
        <source>{}: is compiled for {}, not for {}</source>
        <translation>{0}: ist für {1} kompiliert, nicht für {2}</translation>
    </message>
    <message>
        <source>Set {} to {}</source>
        <translation>{0} auf {1} setzen</translation>
    </message>
    <message>
        <source>Each thread&apos;s part of the tiles does not fit in its registers, so {} registers spill.</source>
        <translation>Der Anteil jedes Threads an den Kacheln passt nicht in seine Register, daher werden {0} Register ausgelagert.</translation>
    </message>
    <message>
        <source> With twice as many warps, each thread holds half as much.</source>
        <translation> Mit doppelt so vielen Warps muss jeder Thread nur halb so viel halten.</translation>
    </message>
    <message>
        <source> A smaller tile leaves each thread less to hold.</source>
        <translation> Mit einer kleineren Kachel muss jeder Thread weniger halten.</translation>
    </message>
    <message>
        <source>Use smaller blocks</source>
        <translation>Kleinere Blöcke verwenden</translation>
    </message>
    <message>
        <source>Make the offsets into {} contiguous</source>
        <translation>Die Offsets in {0} zusammenhängend machen</translation>
    </message>
    <message>
        <source>At {}, the elements of a block lie far apart in memory, so most of each sector that is moved goes unused. Give the block an axis with a stride of 1, or make that axis longer. If the block has such an axis and Triton cannot see it, declare it with tl.max_contiguous.</source>
        <translation>In {0} liegen die Elemente eines Blocks im Speicher weit auseinander, daher bleibt der größte Teil jedes übertragenen Sektors ungenutzt. Geben Sie dem Block eine Achse mit Schrittweite 1, oder verlängern Sie diese Achse. Hat der Block schon eine solche Achse, die Triton nicht erkennt, geben Sie das mit tl.max_contiguous an.</translation>
    </message>
    <message>
        <source>Change the shape of the block at {}</source>
        <translation>Die Form des Blocks in {0} ändern</translation>
    </message>
    <message>
        <source>Triton passes this block through LDS in a layout that has bank conflicts, which the TTGIR shows as a convert_layout or a local_load. Triton picks the layout from the block&apos;s shape and num_warps, so try another shape, another num_warps, or an operand that needs no transposing.</source>
        <translation>Triton führt diesen Block in einem Layout mit Bankkonflikten durch das LDS, was das TTGIR als convert_layout oder local_load zeigt. Triton wählt das Layout nach der Form des Blocks und nach num_warps; versuchen Sie also eine andere Form, ein anderes num_warps oder einen Operanden, der nicht transponiert werden muss.</translation>
    </message>
    <message>
        <source>Let Triton use wide accesses</source>
        <translation>Triton breite Zugriffe ermöglichen</translation>
    </message>
    <message>
        <source>At {}, each thread moves its elements one at a time. Triton merges these accesses only where the pointers, strides and bounds are multiples of 16, and these arguments are not: {}. Pad the rows, or use the mask only for the last block.</source>
        <translation>In {0} bewegt jeder Thread seine Elemente einzeln. Triton fasst diese Zugriffe nur zusammen, wenn Zeiger, Schrittweiten und Grenzen Vielfache von 16 sind, und diese Argumente sind es nicht: {1}. Füllen Sie die Zeilen auf, oder verwenden Sie die Maske nur für den letzten Block.</translation>
    </message>
    <message>
        <source>Each stage keeps a copy of the tiles in LDS, and that limits how many workgroups are resident. With one stage fewer, another workgroup may fit.</source>
        <translation>Jede Stufe hält eine Kopie der Kacheln im LDS, und das begrenzt die Zahl der residenten Workgroups. Mit einer Stufe weniger passt vielleicht noch eine Workgroup.</translation>
    </message>
    <message>
        <source>The loop waits for its tiles to load. With one more stage, Triton starts to load each tile one iteration sooner.</source>
        <translation>Die Schleife wartet auf das Laden ihrer Kacheln. Mit einer Stufe mehr beginnt Triton, jede Kachel eine Iteration früher zu laden.</translation>
    </message>
    <message>
        <source>The grid has {} programs, but {} has {} compute units, so some of them stay idle. Smaller tiles give work to more compute units.</source>
        <translation>Das Grid hat {0} Programme, aber {1} hat {2} Compute Units, daher bleiben einige untätig. Mit kleineren Kacheln bekommen mehr Compute Units Arbeit.</translation>
    </message>
    <message>
        <source>The matrix units wait for their operands. A larger tile does more products for each element that it loads.</source>
        <translation>Die Matrixeinheiten warten auf ihre Operanden. Eine größere Kachel rechnet mehr Produkte je geladenem Element.</translation>
    </message>
    <message>
        <source>Each program does so little that starting it takes most of the time.</source>
        <translation>Jedes Programm tut so wenig, dass sein Start die meiste Zeit kostet.</translation>
    </message>
    <message>
        <source>the kernel has num_ctas = {}, and an experiment cannot launch clusters; run its script with heddle exec</source>
        <translation>der Kernel hat num_ctas = {0}, und ein Experiment kann keine Cluster starten; führen Sie sein Skript mit heddle exec aus</translation>
    </message>
    <message>
        <source>the kernel was compiled for a multiple of {} here, and is given {}</source>
        <translation>der Kernel wurde für ein Vielfaches von {0} an dieser Stelle kompiliert, erhält aber {1}</translation>
    </message>
    <message>
        <source>[triton] needs the name of a kernel</source>
        <translation>[triton] braucht den Namen eines Kernels</translation>
    </message>
    <message>
        <source>{} takes a tensor map that was captured on the CPU executor, so it runs only there</source>
        <translation>{0} nimmt eine Tensor-Map, die auf dem CPU-Executor aufgezeichnet wurde, und läuft daher nur dort</translation>
    </message>
    <message>
        <source>the kernel has {} parameters here, and {} in its TTGIR; {} may pass them in a way that Heddle does not know</source>
        <translation>der Kernel hat hier {0} Parameter und in seinem TTGIR {1}; {2} übergibt sie vielleicht auf eine Weise, die Heddle nicht kennt</translation>
    </message>
    <message>
        <source>the parameter {} has {} bytes here, which does not match its type in the TTGIR</source>
        <translation>der Parameter {0} hat hier {1} Bytes, was nicht zu seinem Typ im TTGIR passt</translation>
    </message>
    <message>
        <source>line {}: this LLVM IR of {} cannot be read: {}</source>
        <translation>Zeile {0}: Diese LLVM-IR von {1} ist nicht lesbar: {2}</translation>
    </message>
    <message>
        <source>the code has {} kernels, but should have exactly one</source>
        <translation>der Code hat {0} Kernel, sollte aber genau einen haben</translation>
    </message>
    <message>
        <source>{} never imported Triton</source>
        <translation>{0} hat Triton nie importiert</translation>
    </message>
    <message>
        <source>Within do_bench, the longer launches of {} were not computed, so they did not write their outputs and were not checked.</source>
        <translation>Innerhalb von do_bench wurden die längeren Starts von {0} nicht berechnet; sie haben also keine Ausgaben geschrieben und wurden nicht geprüft.</translation>
    </message>
    <message>
        <source>this Triton passes the arguments of {} in a way that Heddle does not know</source>
        <translation>dieses Triton übergibt die Argumente von {0} auf eine Weise, die Heddle nicht kennt</translation>
    </message>
    <message>
        <source>triton.autotune used times that are predicted for {}, and for {} chose {}.</source>
        <translation>triton.autotune verwendete für {0} vorhergesagte Zeiten und wählte für {1} die Konfiguration {2}.</translation>
    </message>
    <message>
        <source>No time could be predicted for {}, so triton.autotune took the first configuration that fits.</source>
        <translation>Für {0} ließ sich keine Zeit vorhersagen, daher nahm triton.autotune die erste passende Konfiguration.</translation>
    </message>
    <message>
        <source>do_bench and torch.cuda.Event give times that are predicted for {}, and are not measured. They count only Triton kernels, and are NaN where none was launched or predicted.</source>
        <translation>do_bench und torch.cuda.Event liefern Zeiten, die für {0} vorhergesagt und nicht gemessen sind. Sie zählen nur Triton-Kernel und sind NaN, wo keiner gestartet oder vorhergesagt wurde.</translation>
    </message>
    <message>
        <source>a Python script runs only on the CPU executor; capture its kernels, and run those with --device</source>
        <translation>ein Python-Skript läuft nur auf dem CPU-Executor; zeichnen Sie seine Kernel auf und führen Sie diese mit --device aus</translation>
    </message>
    <message>
        <source>a Triton kernel</source>
        <translation>ein Triton-Kernel</translation>
    </message>
    <message>
        <source>An ordinary allocator needs {} for these buffers. In one arena, at the offsets that the plan gives, they take {}.</source>
        <translation>Ein gewöhnlicher Allokator braucht für diese Puffer {0}. In einer Arena, an den Offsets des Plans, belegen sie {1}.</translation>
    </message>
    <message>
        <source>The saving is a share of all the memory needed, compared with a simulated allocator that reuses freed buffers.</source>
        <translation>Die Ersparnis ist ein Anteil am gesamten Speicherbedarf, verglichen mit einem simulierten Allokator, der freigegebene Puffer wiederverwendet.</translation>
    </message>
    <message>
        <source>In the longest gap, the device waits for {}. </source>
        <translation>In der längsten Lücke wartet das Gerät auf {0}. </translation>
    </message>
    <message>
        <source>Hide communication behind compute, or shrink it</source>
        <translation>Verdecken Sie Kommunikation durch Berechnung, oder verringern Sie sie</translation>
    </message>
    <message>
        <source>For {} the device only communicates, and does not compute. Start the collectives earlier, send fewer values or a narrower type, or give each rank more work in each step.</source>
        <translation>{0} lang kommuniziert das Gerät nur und rechnet nicht. Starten Sie die Kollektive früher, senden Sie weniger Werte oder einen schmaleren Typ, oder geben Sie jedem Rang mehr Arbeit je Schritt.</translation>
    </message>
    <message>
        <source>Some of this time may be spent waiting for a slower rank. To find out, open the folder with the traces of all ranks.</source>
        <translation>Ein Teil dieser Zeit kann Warten auf einen langsameren Rang sein. Um das zu klären, öffnen Sie den Ordner mit den Traces aller Ränge.</translation>
    </message>
    <message>
        <source>This is an upper bound: the time saved if all exposed communication overlapped with compute.</source>
        <translation>Das ist eine obere Schranke: die Ersparnis, wenn alle unverdeckte Kommunikation mit Berechnung überlappte.</translation>
    </message>
    <message>
        <source>it is communication, which is limited by the interconnect and by the other ranks</source>
        <translation>es ist Kommunikation, die von den Verbindungen und den anderen Rängen begrenzt wird</translation>
    </message>
    <message>
        <source>other waves</source>
        <translation>andere Waves</translation>
    </message>
    <message>
        <source>This Python has no Triton</source>
        <translation>Dieses Python hat kein Triton</translation>
    </message>
    <message>
        <source>In {}, Triton has several threads load each element at line {}, and one of them then stores it at line {}, with no barrier between. That is harmless unless the loaded value is used for other elements too; if it is, put tl.debug_barrier() ahead of the store.</source>
        <translation>In {0} lässt Triton mehrere Threads jedes Element in Zeile {1} laden, und einer davon speichert es dann in Zeile {2}, ohne Barriere dazwischen. Das ist harmlos, außer der geladene Wert wird auch für andere Elemente benutzt; setzen Sie dann tl.debug_barrier() vor das Speichern.</translation>
    </message>
    <message>
        <source>only an ONNX model can be planned in another precision or without fusion</source>
        <translation>nur ein ONNX-Modell lässt sich in anderer Genauigkeit oder ohne Fusion planen</translation>
    </message>
    <message>
        <source>the precision, fusion or recomputation of this saved plan can no longer be changed; plan its model again</source>
        <translation>Genauigkeit, Fusion oder Neuberechnung lassen sich in diesem gespeicherten Plan nicht mehr ändern; planen Sie sein Modell erneut</translation>
    </message>
    <message>
        <source>a key-value cache is planned only for inference, with its attention fused</source>
        <translation>ein Key-Value-Cache wird nur für Inferenz mit fusionierter Attention geplant</translation>
    </message>
    <message>
        <source>Heddle opens HIP and CUDA source, PTX, Triton&apos;s kernels and caches, binaries with GPU code, experiment files, Loom&apos;s compile reports, counters and measured waits from rocprofv3 or Nsight Compute, ONNX models, tables of lifetimes, graphs of oa and rlx, GPU traces, event logs, sparse matrices, and its own saved results</source>
        <translation>Heddle öffnet HIP- und CUDA-Quelltext, PTX, Tritons Kernel und Caches, Binärdateien mit GPU-Code, Experimentdateien, Looms Kompilierberichte, Zähler und gemessene Wartezeiten von rocprofv3 oder Nsight Compute, ONNX-Modelle, Tabellen von Lebensdauern, Graphen von oa und rlx, GPU-Traces, Ereignisprotokolle, dünnbesetzte Matrizen und seine eigenen gespeicherten Ergebnisse</translation>
    </message>
    <message>
        <source>{}: is a folder, and holds no trace of a GPU and no kernel that Triton has compiled</source>
        <translation>{0}: ist ein Ordner und enthält weder einen GPU-Trace noch einen von Triton kompilierten Kernel</translation>
    </message>
    <message>
        <source>a profiler&apos;s measured waits</source>
        <translation>die gemessenen Wartezeiten eines Profilers</translation>
    </message>
    <message>
        <source>{}: is {}; measured waits come from the code.json of rocprofv3, or from Nsight Compute&apos;s source page as CSV</source>
        <translation>{0}: ist {1}; gemessene Wartezeiten stammen aus der code.json von rocprofv3 oder der Source-Seite von Nsight Compute als CSV</translation>
    </message>
    <message>
        <source>{} counts {} and {} counts {}, which cannot be compared</source>
        <translation>{0} zählt {1} und {2} zählt {3}, was sich nicht vergleichen lässt</translation>
    </message>
    <message>
        <source>{}: is {}, not a prediction; save one with `heddle predict -o`, and give that file</source>
        <translation>{0}: ist {1}, keine Vorhersage; speichern Sie eine mit `heddle predict -o`, und geben Sie diese Datei an</translation>
    </message>
    <message>
        <source>a timestamp lies too far from the timestamps of the other files</source>
        <translation>ein Zeitstempel liegt zu weit von denen der anderen Dateien entfernt</translation>
    </message>
    <message>
        <source>{}: is an event log of cases, and only GPU traces can be joined as ranks</source>
        <translation>{0}: ist ein Ereignisprotokoll mit Fällen, und nur GPU-Traces lassen sich als Ränge verbinden</translation>
    </message>
    <message>
        <source>{} and {} are both of rank {}; give one file for each rank</source>
        <translation>{0} und {1} gehören beide zu Rang {2}; geben Sie je Rang eine Datei an</translation>
    </message>
    <message>
        <source>an event of {}</source>
        <translation>ein Ereignis von {0}</translation>
    </message>
    <message>
        <source>the device itself or an unrecorded dependency: the next event was launched in time</source>
        <translation>das Gerät selbst oder eine nicht aufgezeichnete Abhängigkeit: Das nächste Ereignis wurde rechtzeitig gestartet</translation>
    </message>
    <message>
        <source>unknown: the file has no launch for the next event</source>
        <translation>unbekannt: Die Datei enthält keinen Start für das nächste Ereignis</translation>
    </message>
    <message>
        <source>the host, which spent {} in {}</source>
        <translation>den Host, der {0} in {1} verbrachte</translation>
    </message>
    <message>
        <source>, under {}</source>
        <translation>, unter {0}</translation>
    </message>
    <message>
        <source>the host, which called {} {} into the gap</source>
        <translation>den Host, der {0} erst {1} nach Beginn der Lücke aufrief</translation>
    </message>
    <message>
        <source>the host, which was in {}</source>
        <translation>den Host, der in {0} war</translation>
    </message>
    <message>
        <source>has a frame of no known kind, or one that comes before its parent</source>
        <translation>hat einen Frame unbekannter Art oder einen, der vor seinem übergeordneten steht</translation>
    </message>
    <message>
        <source>{} would take ≈ {} instead of {} ({:+.1f}%).</source>
        <translation>{0} würde ≈ {1} statt {2} dauern ({3}%).</translation>
    </message>
    <message>
        <source>{} on {} devices together</source>
        <translation>{0} auf {1} Geräten zusammen</translation>
    </message>
    <message>
        <source>Of {}, {:.0f}% is compute, {:.0f}% exposed communication, {:.0f}% exposed copies and {:.0f}% idle.</source>
        <translation>Von {0} sind {1}% Berechnung, {2}% unverdeckte Kommunikation, {3}% unverdeckte Kopien und {4}% Leerlauf.</translation>
        <extra-po-flags>c-format</extra-po-flags>
    </message>
    <message>
        <source>No rank waits for another.</source>
        <translation>Kein Rang wartet auf einen anderen.</translation>
    </message>
    <message>
        <source>The straggler is {}. It comes last to {} of {} collectives, and others wait {} for it.</source>
        <translation>Der Nachzügler ist {0}. Er kommt bei {1} von {2} Kollektiven zuletzt, und andere warten {3} auf ihn.</translation>
    </message>
    <message>
        <source>The recording</source>
        <translation>Die Aufzeichnung</translation>
    </message>
    <message>
        <source>This is predicted from the dependencies, with {} events changed.</source>
        <translation>Das ist aus den Abhängigkeiten vorhergesagt, mit {0} geänderten Ereignissen.</translation>
    </message>
    <message>
        <source>The file lacks the waits between streams, so each event is assumed to wait for every event that was launched before it and had ended by the time it started.</source>
        <translation>In der Datei fehlt das Warten zwischen Streams; daher wird angenommen, dass jedes Ereignis auf alle Ereignisse wartet, die vor ihm gestartet wurden und bei seinem Beginn beendet waren.</translation>
    </message>
    <message>
        <source>{} is &apos;{}&apos;, which is not a whole number</source>
        <translation>{0} ist &apos;{1}&apos;, was keine ganze Zahl ist</translation>
    </message>
    <message>
        <source>{} is {}, which is out of range for a time in nanoseconds</source>
        <translation>{0} ist {1} und liegt außerhalb des Bereichs für eine Zeit in Nanosekunden</translation>
    </message>
    <message>
        <source>cannot be opened as a database: {}</source>
        <translation>lässt sich nicht als Datenbank öffnen: {0}</translation>
    </message>
    <message>
        <source>{}, row {}: {}</source>
        <translation>{0}, Zeile {1}: {2}</translation>
    </message>
    <message>
        <source>reading {} was stopped, because it takes far more work than a database of this size should need</source>
        <translation>das Lesen von {0} wurde abgebrochen, weil es weit aufwendiger ist, als eine Datenbank dieser Größe erwarten lässt</translation>
    </message>
    <message>
        <source>the database is damaged or cut short: {}</source>
        <translation>die Datenbank ist beschädigt oder abgeschnitten: {0}</translation>
    </message>
    <message>
        <source>the table {} does not have the layout that Heddle expects: {}</source>
        <translation>die Tabelle {0} hat nicht den Aufbau, den Heddle erwartet: {1}</translation>
    </message>
    <message>
        <source>its packets are compressed; decompress the trace with Perfetto&apos;s `traceconv decompress_packets`</source>
        <translation>die Pakete sind komprimiert; entpacken Sie den Trace mit Perfettos `traceconv decompress_packets`</translation>
    </message>
    <message>
        <source>packet {} of this Perfetto trace is damaged</source>
        <translation>Paket {0} dieses Perfetto-Traces ist beschädigt</translation>
    </message>
    <message>
        <source>The database has changes in a -wal file beside it, which are not read. Its profiler may still be running.</source>
        <translation>Die Datenbank hat Änderungen in einer -wal-Datei daneben, die nicht gelesen werden. Ihr Profiler läuft vielleicht noch.</translation>
    </message>
    <message>
        <source>is an SQLite database, but neither an export of Nsight Systems nor a rocpd database of rocprofv3</source>
        <translation>ist eine SQLite-Datenbank, aber weder ein Export von Nsight Systems noch eine rocpd-Datenbank von rocprofv3</translation>
    </message>
    <message>
        <source>it is larger than the limit of {} GiB for a Perfetto trace</source>
        <translation>die Datei überschreitet die Grenze von {0} GiB für einen Perfetto-Trace</translation>
    </message>
    <message>
        <source>{}: is a folder, and holds no trace of a GPU</source>
        <translation>{0}: ist ein Ordner und enthält keinen GPU-Trace</translation>
    </message>
    <message>
        <source>{}: was saved by Heddle, and only a profiler&apos;s own files can be joined as ranks</source>
        <translation>{0}: wurde von Heddle gespeichert, und nur die eigenen Dateien eines Profilers lassen sich als Ränge verbinden</translation>
    </message>
    <message>
        <source>{} declares no dependencies, so nothing can be predicted from it</source>
        <translation>{0} gibt keine Abhängigkeiten an, daher lässt sich daraus nichts vorhersagen</translation>
    </message>
    <message>
        <source>{} has no kernel or operator named &apos;{}&apos;</source>
        <translation>{0} hat keinen Kernel oder Operator namens &apos;{1}&apos;</translation>
    </message>
    <message>
        <source>the dependencies of {} contradict each other, so nothing can be predicted from them</source>
        <translation>die Abhängigkeiten von {0} widersprechen einander, daher lässt sich daraus nichts vorhersagen</translation>
    </message>
    <message>
        <source>The backward pass is modelled by Heddle, and does not include dropout masks.</source>
        <translation>Der Rückwärtsdurchlauf ist von Heddle modelliert und enthält keine Dropout-Masken.</translation>
    </message>
    <message>
        <source>Recomputing runs {} of the {} forward steps again, which makes {} steps in all.</source>
        <translation>Das Neuberechnen führt {0} der {1} Vorwärtsschritte erneut aus, was insgesamt {2} Schritte ergibt.</translation>
    </message>
    <message>
        <source>Whether it fits in {} is unknown, because the size of a tensor is unknown.</source>
        <translation>Ob es in {0} passt, ist unbekannt, weil die Größe eines Tensors unbekannt ist.</translation>
    </message>
    <message>
        <source>It needs ≈ {} in all.</source>
        <translation>Es braucht insgesamt ≈ {0}.</translation>
    </message>
    <message>
        <source>It needs ≈ {} in all, and fits in {} with {} to spare.</source>
        <translation>Es braucht insgesamt ≈ {0} und passt in {1}, wobei {2} frei bleiben.</translation>
    </message>
    <message>
        <source>It needs ≈ {} in all, which is {} more than {}.</source>
        <translation>Es braucht insgesamt ≈ {0}, also {1} mehr als {2}.</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>Aktivierungen</translation>
    </message>
    <message>
        <source>Gradients</source>
        <translation>Gradienten</translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation>Optimierer</translation>
    </message>
    <message>
        <source>Key-value cache</source>
        <translation>Key-Value-Cache</translation>
    </message>
    <message>
        <source>its body does not produce all the outputs that the node needs</source>
        <translation>sein Rumpf erzeugt nicht alle Ausgaben, die der Knoten braucht</translation>
    </message>
    <message>
        <source>its body takes {} inputs, and is given {}</source>
        <translation>sein Rumpf nimmt {0} Eingaben und erhält {1}</translation>
    </message>
    <message>
        <source>&apos;{}&apos; has no shape, or no type of a fixed size</source>
        <translation>&apos;{0}&apos; hat keine Form oder keinen Typ fester Größe</translation>
    </message>
    <message>
        <source>the shapes of node &apos;{}&apos; ({}) change between iterations, or are known only at run time</source>
        <translation>die Formen von Knoten &apos;{0}&apos; ({1}) ändern sich je Iteration oder sind erst zur Laufzeit bekannt</translation>
    </message>
    <message>
        <source>is not higher than the previous address, or is too far from the first</source>
        <translation>ist nicht höher als die vorige Adresse oder liegt zu weit von der ersten entfernt</translation>
    </message>
    <message>
        <source>it has no instruction that was measured; the traced compute unit may have run no wave</source>
        <translation>die Datei enthält keine gemessene Instruktion; die verfolgte Compute Unit hat vielleicht keine Wave ausgeführt</translation>
    </message>
    <message>
        <source>{} measured cycles</source>
        <translation>{0} gemessenen Zyklen</translation>
    </message>
    <message>
        <source>{} samples</source>
        <translation>{0} Stichproben</translation>
    </message>
    <message>
        <source>The kernel&apos;s waves wait for memory or for each other in {:.0f}% of {}.</source>
        <translation>Die Waves des Kernels warten in {0}% von {1} auf Speicher oder aufeinander.</translation>
        <extra-po-flags>c-format</extra-po-flags>
    </message>
    <message>
        <source> The baseline, {}, has no kernel of this name.</source>
        <translation> Die Basis, {0}, hat keinen Kernel dieses Namens.</translation>
    </message>
    <message>
        <source> The shares in the predicted column are {}.</source>
        <translation> Die Anteile in der Spalte der Vorhersage sind {0}.</translation>
    </message>
    <message>
        <source>the prediction covers none of the kernels of {}, of which the first is {}</source>
        <translation>die Vorhersage umfasst keinen der Kernel von {0}, deren erster {1} ist</translation>
    </message>
    <message>
        <source>it has no SASS; export it with `ncu --page source --print-source cuda,sass --csv`</source>
        <translation>sie hat kein SASS; exportieren Sie sie mit `ncu --page source --print-source cuda,sass --csv`</translation>
    </message>
    <message>
        <source>line {}: {} is &apos;{}&apos;, which is not a count</source>
        <translation>Zeile {0}: {1} ist &apos;{2}&apos;, was keine Anzahl ist</translation>
    </message>
    <message>
        <source>line {}: there is no column {}; profile with `ncu --set full`</source>
        <translation>Zeile {0}: es gibt keine Spalte {1}; messen Sie mit `ncu --set full`</translation>
    </message>
    <message>
        <source>The changed events do not decide when the recording ends; the host&apos;s launches or other events do.</source>
        <translation>Die geänderten Ereignisse bestimmen nicht, wann die Aufzeichnung endet; das tun die Starts des Hosts oder andere Ereignisse.</translation>
    </message>
    <message>
        <source> In the baseline, {}, the share is {:.0f}% of {}. Compare shares rather than totals, since the two profiles may cover different numbers of waves.</source>
        <translation> In der Basis, {0}, beträgt der Anteil {1}% von {2}. Vergleichen Sie die Anteile statt der Summen, da die beiden Messungen verschieden viele Waves umfassen können.</translation>
        <extra-po-flags>c-format</extra-po-flags>
    </message>
    <message>
        <source>line {}: &apos;{}&apos; is not an address</source>
        <translation>Zeile {0}: &apos;{1}&apos; ist keine Adresse</translation>
    </message>
    <message>
        <source>a variable refers to itself, or variables are nested more than {} deep</source>
        <translation>eine Variable verweist auf sich selbst, oder Variablen sind tiefer als {0} Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>the device libraries are missing (package rocm-device-libs, or rocm-device-libs-17 on Debian 13)</source>
        <translation>die Gerätebibliotheken fehlen (Paket rocm-device-libs, unter Debian 13 rocm-device-libs-17)</translation>
    </message>
    <message>
        <source>A trace of this run holds only its first {} launches and copies.</source>
        <translation>Ein Trace dieses Laufs enthält nur seine ersten {0} Starts und Kopien.</translation>
    </message>
    <message>
        <source>a cluster must have from 1 to {} blocks</source>
        <translation>ein Cluster muss 1 bis {0} Blöcke haben</translation>
    </message>
    <message>
        <source>the kernel has too many shared arrays for the executor to run it in clusters</source>
        <translation>der Kernel hat zu viele Shared-Arrays, als dass der Executor ihn in Clustern ausführen könnte</translation>
    </message>
    <message>
        <source>job</source>
        <translation>Auftrag</translation>
    </message>
    <message>
        <source>reply</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Caution: the edit reaches outside the kernels, but the launch and its data are still those that were captured. Run the program again to capture them anew.</source>
        <translation>Vorsicht: Die Änderung reicht über die Kernel hinaus, aber der Start und seine Daten sind noch die aufgezeichneten. Führen Sie das Programm erneut aus, um sie neu aufzuzeichnen.</translation>
    </message>
    <message>
        <source>Caution: all elements of {} are equal, so the outputs would also agree if the kernel read the wrong ones.</source>
        <translation>Vorsicht: Alle Elemente von {0} sind gleich, daher würden die Ausgaben auch übereinstimmen, wenn der Kernel die falschen läse.</translation>
    </message>
</context>
<context>
    <name>CounterWords</name>
    <message>
        <source>A hash of the dispatches, which stays the same when buffers move.</source>
        <translation>Ein Hash der Starts, der gleich bleibt, wenn Puffer verschoben werden.</translation>
    </message>
    <message>
        <source>A hash of the device, its driver and its limits.</source>
        <translation>Ein Hash des Geräts, seines Treibers und seiner Grenzen.</translation>
    </message>
    <message>
        <source>Steps that run after fusion, not counting views.</source>
        <translation>Schritte, die nach der Fusion laufen, Sichten nicht mitgezählt.</translation>
    </message>
    <message>
        <source>Places where a step must wait for an earlier use of a buffer.</source>
        <translation>Stellen, an denen ein Schritt auf eine frühere Nutzung eines Puffers warten muss.</translation>
    </message>
    <message>
        <source>Operations of the graph before fusion.</source>
        <translation>Operationen des Graphen vor der Fusion.</translation>
    </message>
    <message>
        <source>Forward operations that the backward pass refers to.</source>
        <translation>Vorwärtsoperationen, auf die der Rückwärtsdurchlauf verweist.</translation>
    </message>
    <message>
        <source>Forward operations for which all backward operations are present.</source>
        <translation>Vorwärtsoperationen, deren Rückwärtsoperationen alle vorhanden sind.</translation>
    </message>
    <message>
        <source>Operations of the backward pass.</source>
        <translation>Operationen des Rückwärtsdurchlaufs.</translation>
    </message>
    <message>
        <source>Steps that come from an operation of the graph.</source>
        <translation>Schritte, die aus einer Operation des Graphen stammen.</translation>
    </message>
    <message>
        <source>Steps that come from no operation, such as bare dispatches.</source>
        <translation>Schritte ohne zugehörige Operation, etwa bloße Starts.</translation>
    </message>
    <message>
        <source>Operations that lie in a fused step.</source>
        <translation>Operationen, die in einem fusionierten Schritt liegen.</translation>
    </message>
    <message>
        <source>Steps that hold two operations or more.</source>
        <translation>Schritte mit zwei oder mehr Operationen.</translation>
    </message>
    <message>
        <source>The most operations that one step holds.</source>
        <translation>Die meisten Operationen in einem Schritt.</translation>
    </message>
    <message>
        <source>A hash of the operators and shapes, which ignores their names.</source>
        <translation>Ein Hash der Operatoren und Formen, unabhängig von den Namen.</translation>
    </message>
    <message>
        <source>Tensors whose type and shape are known.</source>
        <translation>Tensoren mit bekanntem Typ und bekannter Form.</translation>
    </message>
    <message>
        <source>Known tensors that come from outside, such as inputs and weights.</source>
        <translation>Bekannte Tensoren, die von außen kommen, etwa Eingaben und Gewichte.</translation>
    </message>
    <message>
        <source>Tensors within a fused step, which are never stored.</source>
        <translation>Tensoren innerhalb eines fusionierten Schritts, die nie gespeichert werden.</translation>
    </message>
    <message>
        <source>Operations whose tensors are all known.</source>
        <translation>Operationen, deren Tensoren alle bekannt sind.</translation>
    </message>
    <message>
        <source>Groups formed from the operations whose tensors are known, including groups of one.</source>
        <translation>Gruppen aus den Operationen mit bekannten Tensoren, auch Gruppen aus nur einer.</translation>
    </message>
    <message>
        <source>Groups that match a fusion pattern, whether fused or not.</source>
        <translation>Gruppen, die zu einem Fusionsmuster passen, ob fusioniert oder nicht.</translation>
    </message>
    <message>
        <source>Groups that match no fusion pattern.</source>
        <translation>Gruppen, die zu keinem Fusionsmuster passen.</translation>
    </message>
    <message>
        <source>Fusions that the plan makes.</source>
        <translation>Fusionen, die der Plan vornimmt.</translation>
    </message>
    <message>
        <source>Operators that were fused already, such as Gemm with a bias.</source>
        <translation>Schon fusionierte Operatoren, etwa Gemm mit Bias.</translation>
    </message>
    <message>
        <source>Fusions that were refused, each with its reason.</source>
        <translation>Abgelehnte Fusionen, jede mit ihrem Grund.</translation>
    </message>
    <message>
        <source>Fusions that failed Heddle&apos;s own check. There should be none.</source>
        <translation>Fusionen, die Heddles eigene Prüfung nicht bestanden. Es sollte keine geben.</translation>
    </message>
    <message>
        <source>Buffers that are read and never written, weights included.</source>
        <translation>Puffer, die gelesen und nie geschrieben werden, samt Gewichten.</translation>
    </message>
    <message>
        <source>Buffers, counted before any of them share memory.</source>
        <translation>Puffer, gezählt, bevor sich welche den Speicher teilen.</translation>
    </message>
    <message>
        <source>Separate pieces of storage that remain after sharing.</source>
        <translation>Getrennte Speicherstücke, die nach dem Teilen bleiben.</translation>
    </message>
    <message>
        <source>Inputs that can be given new data when the graph is replayed.</source>
        <translation>Eingaben, die beim erneuten Abspielen des Graphen neue Daten erhalten können.</translation>
    </message>
    <message>
        <source>Temporary buffers that keep their addresses in every replay.</source>
        <translation>Temporäre Puffer, die bei jedem erneuten Abspielen ihre Adresse behalten.</translation>
    </message>
    <message>
        <source>Tensors that have storage, views included.</source>
        <translation>Tensoren mit Speicher, samt Sichten.</translation>
    </message>
    <message>
        <source>Outputs and kept tensors, which are never overwritten.</source>
        <translation>Ausgaben und behaltene Tensoren, die nie überschrieben werden.</translation>
    </message>
    <message>
        <source>Buffers that may share their bytes.</source>
        <translation>Puffer, die ihre Bytes teilen dürfen.</translation>
    </message>
    <message>
        <source>Groups of two buffers or more that share bytes.</source>
        <translation>Gruppen von zwei oder mehr Puffern, die Bytes teilen.</translation>
    </message>
    <message>
        <source>The bytes that sharing saves in the plan.</source>
        <translation>Die Bytes, die das Teilen im Plan spart.</translation>
    </message>
    <message>
        <source>Buffers that really shared bytes in the run.</source>
        <translation>Puffer, die im Lauf wirklich Bytes teilten.</translation>
    </message>
    <message>
        <source>The bytes that sharing saved in the run.</source>
        <translation>Die Bytes, die das Teilen im Lauf sparte.</translation>
    </message>
    <message>
        <source>Times that the launches were recorded as a graph.</source>
        <translation>Wie oft die Starts als Graph aufgezeichnet wurden.</translation>
    </message>
    <message>
        <source>Times that a recorded graph was used again.</source>
        <translation>Wie oft ein aufgezeichneter Graph wiederverwendet wurde.</translation>
    </message>
    <message>
        <source>Times that the chain was sent to the device.</source>
        <translation>Wie oft die Kette an das Gerät geschickt wurde.</translation>
    </message>
    <message>
        <source>Times that an input moved to another buffer.</source>
        <translation>Wie oft eine Eingabe in einen anderen Puffer wechselte.</translation>
    </message>
    <message>
        <source>Times that an input was copied from the host.</source>
        <translation>Wie oft eine Eingabe vom Host kopiert wurde.</translation>
    </message>
    <message>
        <source>Refused fusions, plus one if sharing memory failed in the run.</source>
        <translation>Abgelehnte Fusionen, plus eins, wenn das Teilen des Speichers im Lauf scheiterte.</translation>
    </message>
</context>
<context>
    <name>OrderWords</name>
    <message>
        <source>Events: %1. Traces: %2, of average width %3. Total orders: %4. With a cycle: %5. Variants: %6. Derived in %7 on %8.</source>
        <translation>Ereignisse: %1. Traces: %2, mittlere Breite %3. Totale Ordnungen: %4. Mit Zyklus: %5. Varianten: %6. Abgeleitet in %7 auf %8.</translation>
    </message>
    <message>
        <source>Events: %1. Width %2, depth %3. Busy %4, idle %5.</source>
        <translation>Ereignisse: %1. Breite %2, Tiefe %3. Belegt %4, Leerlauf %5.</translation>
    </message>
    <message>
        <source>The file declares no dependencies, so the order comes from the timestamps alone.</source>
        <translation>Die Datei nennt keine Abhängigkeiten; die Ordnung folgt daher allein aus den Zeitstempeln.</translation>
    </message>
    <message>
        <source>The critical path (amber) takes %1.</source>
        <translation>Der kritische Pfad (gelb) dauert %1.</translation>
    </message>
    <message>
        <source>Events that overlap on one stream (red): %1.</source>
        <translation>Ereignisse, die sich auf einem Stream überlappen (rot): %1.</translation>
    </message>
    <message>
        <source>The file&apos;s dependencies contradict its timestamps, and form a cycle of %1 events (red).</source>
        <translation>Die Abhängigkeiten in der Datei widersprechen ihren Zeitstempeln und bilden einen Zyklus aus %1 Ereignissen (rot).</translation>
    </message>
    <message>
        <source>It takes %1, starting at %2.</source>
        <translation>Es dauert %1 und beginnt bei %2.</translation>
    </message>
    <message>
        <source>The host called %1 %2 earlier.</source>
        <translation>Der Host rief %1 %2 vorher auf.</translation>
    </message>
    <message>
        <source>It is on the critical path.</source>
        <translation>Es liegt auf dem kritischen Pfad.</translation>
    </message>
    <message>
        <source>Slack: %1.</source>
        <translation>Spielraum: %1.</translation>
    </message>
    <message>
        <source>It lies on a cycle.</source>
        <translation>Es liegt auf einem Zyklus.</translation>
    </message>
    <message>
        <source>It overlaps another event on its stream.</source>
        <translation>Es überlappt ein anderes Ereignis auf seinem Stream.</translation>
    </message>
    <message>
        <source>Traces</source>
        <translation>Traces</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Largest width</source>
        <translation>Größte Breite</translation>
    </message>
    <message>
        <source>Largest depth</source>
        <translation>Größte Tiefe</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>Belegt</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Leerlauf</translation>
    </message>
    <message>
        <source>Critical path</source>
        <translation>Kritischer Pfad</translation>
    </message>
    <message>
        <source>added</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>same</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>slower</source>
        <translation>langsamer</translation>
    </message>
    <message>
        <source>faster</source>
        <translation>schneller</translation>
    </message>
    <message>
        <source>The file does not record waits between streams, so the critical path may be longer, and slack is unknown.</source>
        <translation>Die Datei verzeichnet nicht, wo Streams aufeinander warten; der kritische Pfad kann daher länger sein, und der Spielraum ist unbekannt.</translation>
    </message>
    <message>
        <source>The file gives a duration of %1, which cannot be true: later events on the same stream had ended by then.</source>
        <translation>Die Datei nennt eine Dauer von %1, was nicht stimmen kann: Spätere Ereignisse desselben Streams hatten bis dahin geendet.</translation>
    </message>
    <message>
        <source>Operator: %1</source>
        <translation>Operator: %1</translation>
    </message>
    <message>
        <source>In the backward pass of: %1</source>
        <translation>Im Rückwärtsdurchlauf von: %1</translation>
    </message>
    <message>
        <source>In: %1</source>
        <translation>In: %1</translation>
    </message>
    <message>
        <source>Python: %1</source>
        <translation>Python: %1</translation>
    </message>
    <message>
        <source>backward</source>
        <translation>rückwärts</translation>
    </message>
    <message>
        <source>%1 events</source>
        <translation>%1 Ereignisse</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Berechnung</translation>
    </message>
    <message>
        <source>Exposed communication</source>
        <translation>Unverdeckte Kommunikation</translation>
    </message>
    <message>
        <source>Exposed copies</source>
        <translation>Unverdeckte Kopien</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message>
        <source>Save picture</source>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source>&amp;Save picture…</source>
        <translation>Bild &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Copy picture</source>
        <translation>Bild &amp;kopieren</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Diagramm</translation>
    </message>
</context>
<context>
    <name>PlanWords</name>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>The arena is one allocation that holds the inputs, the outputs and all intermediate tensors. It holds no weights.</source>
        <translation>Die Arena ist eine einzige Allokation für die Eingaben, die Ausgaben und alle Zwischentensoren. Sie enthält keine Gewichte.</translation>
    </message>
    <message>
        <source>Lower bound</source>
        <translation>Untere Schranke</translation>
    </message>
    <message>
        <source>The most bytes that are in use at any one step. No arena can be smaller.</source>
        <translation>Die meisten Bytes, die in einem Schritt zugleich gebraucht werden. Keine Arena kann kleiner sein.</translation>
    </message>
    <message>
        <source>Aligned lower bound</source>
        <translation>Ausgerichtete untere Schranke</translation>
    </message>
    <message>
        <source>The lower bound, including the padding that alignment needs.</source>
        <translation>Die untere Schranke samt den Füllbytes für die Ausrichtung.</translation>
    </message>
    <message>
        <source>Placed largest first</source>
        <translation>Größte zuerst platziert</translation>
    </message>
    <message>
        <source>The size of the arena under the usual greedy rule, which places the largest buffer first.</source>
        <translation>Die Größe der Arena nach der üblichen Greedy-Regel, die den größten Puffer zuerst platziert.</translation>
    </message>
    <message>
        <source>With nothing shared</source>
        <translation>Ohne Teilen</translation>
    </message>
    <message>
        <source>The memory needed if every buffer has its own allocation.</source>
        <translation>Der Speicherbedarf, wenn jeder Puffer eine eigene Allokation hat.</translation>
    </message>
    <message>
        <source>What the plan saves by letting buffers that are never live together share bytes.</source>
        <translation>Was der Plan spart, indem sich Puffer, die nie zugleich gebraucht werden, dieselben Bytes teilen.</translation>
    </message>
    <message>
        <source>Saved by views</source>
        <translation>Durch Sichten gespart</translation>
    </message>
    <message>
        <source>The bytes saved because reshapes and slices need no storage of their own.</source>
        <translation>Die Bytes, die gespart werden, weil Umformungen und Ausschnitte keinen eigenen Speicher brauchen.</translation>
    </message>
    <message>
        <source>Saved by fusion</source>
        <translation>Durch Fusion gespart</translation>
    </message>
    <message>
        <source>The total size of the tensors that never leave a fused step, and so are never stored.</source>
        <translation>Die Gesamtgröße der Tensoren, die einen fusionierten Schritt nie verlassen und daher nie gespeichert werden.</translation>
    </message>
    <message>
        <source>Weights, separate</source>
        <translation>Gewichte, getrennt</translation>
    </message>
    <message>
        <source>Parameters and constants, which lie outside the arena.</source>
        <translation>Parameter und Konstanten, die außerhalb der Arena liegen.</translation>
    </message>
    <message>
        <source>Gradients, separate</source>
        <translation>Gradienten, getrennt</translation>
    </message>
    <message>
        <source>The gradients of the weights, which also lie outside the arena.</source>
        <translation>Die Gradienten der Gewichte, die ebenfalls außerhalb der Arena liegen.</translation>
    </message>
    <message>
        <source>Matmul with epilogue</source>
        <translation>Matmul mit Epilog</translation>
    </message>
    <message>
        <source>Convolution with epilogue</source>
        <translation>Faltung mit Epilog</translation>
    </message>
    <message>
        <source>Residual and LayerNorm</source>
        <translation>Residuum und LayerNorm</translation>
    </message>
    <message>
        <source>Residual and RMSNorm</source>
        <translation>Residuum und RMSNorm</translation>
    </message>
    <message>
        <source>LayerNorm</source>
        <translation>LayerNorm</translation>
    </message>
    <message>
        <source>RMSNorm</source>
        <translation>RMSNorm</translation>
    </message>
    <message>
        <source>SwiGLU</source>
        <translation>SwiGLU</translation>
    </message>
    <message>
        <source>Matmuls sharing an input</source>
        <translation>Matmuls mit gleicher Eingabe</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>Attention</translation>
    </message>
    <message>
        <source>Elementwise region</source>
        <translation>Elementweiser Bereich</translation>
    </message>
    <message>
        <source>Used more than once</source>
        <translation>Mehrfach verwendet</translation>
    </message>
    <message>
        <source>Bias is not a vector</source>
        <translation>Bias ist kein Vektor</translation>
    </message>
    <message>
        <source>Activation cannot be fused</source>
        <translation>Aktivierung nicht fusionierbar</translation>
    </message>
    <message>
        <source>Different inputs</source>
        <translation>Verschiedene Eingaben</translation>
    </message>
    <message>
        <source>Operand is not a weight</source>
        <translation>Operand ist kein Gewicht</translation>
    </message>
    <message>
        <source>Region too large</source>
        <translation>Bereich zu groß</translation>
    </message>
    <message>
        <source>training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Step %1, %2: %3
Reads %4
Writes %5</source>
        <translation>Schritt %1, %2: %3
Liest %4
Schreibt %5</translation>
    </message>
    <message>
        <source>These nodes were not fused as %1, which costs %2 of memory traffic: %3.
%4</source>
        <translation>Diese Knoten wurden nicht als %1 fusioniert, was %2 Speicherverkehr kostet: %3.
%4</translation>
    </message>
    <message>
        <source>The arena takes %1, which is the smallest possible for this order of steps.</source>
        <translation>Die Arena belegt %1; das ist das Minimum für diese Schrittfolge.</translation>
    </message>
    <message>
        <source>The arena takes %1.</source>
        <translation>Die Arena belegt %1.</translation>
    </message>
    <message>
        <source>The arena fits in %1.</source>
        <translation>Die Arena passt in %1.</translation>
    </message>
    <message>
        <source>The arena does not fit in %1.</source>
        <translation>Die Arena passt nicht in %1.</translation>
    </message>
    <message>
        <source>Heddle has not determined whether the arena can fit in %1.</source>
        <translation>Heddle hat nicht ermittelt, ob die Arena in %1 passen kann.</translation>
    </message>
    <message>
        <source>The chain ran on %1 with its buffers in the arena, and gave the same outputs as with separate buffers.</source>
        <translation>Die Kette lief auf %1 mit ihren Puffern in der Arena und lieferte dieselben Ausgaben wie mit getrennten Puffern.</translation>
    </message>
    <message>
        <source>The bytes saved when the kernels really ran with their buffers in the arena. Only a chain of kernels can be run.</source>
        <translation>Die Bytes, die gespart wurden, als die Kernel wirklich mit ihren Puffern in der Arena liefen. Nur eine Kernel-Kette lässt sich ausführen.</translation>
    </message>
    <message>
        <source>Barriers from the data</source>
        <translation>Barrieren durch die Daten</translation>
    </message>
    <message>
        <source>How many times a step must wait for an earlier step to finish with a buffer.</source>
        <translation>Wie oft ein Schritt warten muss, bis ein früherer Schritt mit einem Puffer fertig ist.</translation>
    </message>
    <message>
        <source>Added by aliasing</source>
        <translation>Durch Aliasing hinzugekommen</translation>
    </message>
    <message>
        <source>Extra barriers, needed where a step overwrites bytes that another buffer used before.</source>
        <translation>Zusätzliche Barrieren, die nötig sind, wo ein Schritt Bytes überschreibt, die zuvor ein anderer Puffer nutzte.</translation>
    </message>
    <message>
        <source>The weights take another %1.</source>
        <translation>Die Gewichte belegen weitere %1.</translation>
    </message>
    <message>
        <source>The arena fits in %1, but not together with the weights.</source>
        <translation>Die Arena passt in %1, aber nicht zusammen mit den Gewichten.</translation>
    </message>
    <message>
        <source>Saved by sharing bytes</source>
        <translation>Durch geteilte Bytes gespart</translation>
    </message>
    <message>
        <source>In all, at the peak</source>
        <translation>Insgesamt, an der Spitze</translation>
    </message>
    <message>
        <source>With an ordinary allocator</source>
        <translation>Mit gewöhnlichem Allokator</translation>
    </message>
    <message>
        <source>The memory that a modelled allocator needs. It reuses the freed block that fits best, and asks for more memory if none fits.</source>
        <translation>Der Speicherbedarf eines modellierten Allokators. Er verwendet den am besten passenden freien Block wieder und fordert mehr Speicher an, wenn keiner passt.</translation>
    </message>
    <message>
        <source>Saved in a real run</source>
        <translation>In echtem Lauf gespart</translation>
    </message>
</context>
<context>
    <name>ProfileTables</name>
    <message>
        <source>LDS</source>
        <translation>LDS</translation>
    </message>
    <message>
        <source>global</source>
        <translation>global</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>konstant</translation>
    </message>
    <message>
        <source>scratch</source>
        <translation>Scratch</translation>
    </message>
    <message>
        <source>loads</source>
        <translation>Ladezugriffe</translation>
    </message>
    <message>
        <source>stores</source>
        <translation>Schreibzugriffe</translation>
    </message>
    <message>
        <source>atomics</source>
        <translation>Atomics</translation>
    </message>
    <message>
        <source>LDS passes</source>
        <translation>LDS-Durchgänge</translation>
    </message>
    <message>
        <source>How many passes LDS needs to serve the kernel&apos;s requests. A bank conflict makes a request take extra passes.</source>
        <translation>Wie viele Durchgänge LDS für die Anfragen des Kernels braucht. Bei einem Bankkonflikt braucht eine Anfrage zusätzliche Durchgänge.</translation>
    </message>
    <message>
        <source>   from conflicts</source>
        <translation>   durch Konflikte</translation>
    </message>
    <message>
        <source>Passes beyond those that the same requests would take with no bank conflict.</source>
        <translation>Durchgänge über die hinaus, die dieselben Anfragen ohne Bankkonflikt bräuchten.</translation>
    </message>
    <message>
        <source>Global sectors</source>
        <translation>Globale Sektoren</translation>
    </message>
    <message>
        <source>Blocks of 32 bytes that requests touch, whether or not a cache holds them.</source>
        <translation>Blöcke zu 32 Bytes, die Anfragen berühren, ob im Cache oder nicht.</translation>
    </message>
    <message>
        <source>   bytes used, %</source>
        <translation>   genutzte Bytes, %</translation>
    </message>
    <message>
        <source>The share of those sectors&apos; bytes that some lane asked for.</source>
        <translation>Der Anteil der Bytes dieser Sektoren, den eine Lane angefragt hat.</translation>
    </message>
    <message>
        <source>A fused multiply-add counts as two.</source>
        <translation>Ein Fused Multiply-Add zählt doppelt.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Float operations</source>
        <translation>Gleitkommaoperationen</translation>
    </message>
    <message>
        <source>   for each byte</source>
        <translation>   je Byte</translation>
    </message>
    <message>
        <source>Arithmetic intensity: operations for each byte of the global sectors touched.</source>
        <translation>Arithmetische Intensität: Operationen je Byte der berührten globalen Sektoren.</translation>
    </message>
    <message>
        <source>Modelled</source>
        <translation>Modelliert</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>The cost is counted in passes for LDS, in sectors for global memory, and in requests for other memory. ≈ marks an estimate.</source>
        <translation>Die Kosten werden bei LDS in Durchgängen gezählt, bei globalem Speicher in Sektoren und sonst in Anfragen. ≈ markiert eine Schätzung.</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>For LDS: the passes taken, as a multiple of the passes needed with no bank conflict. For global memory: the share of the fetched sectors&apos; bytes that is used.</source>
        <translation>Bei LDS: die Durchgänge als Vielfaches der Durchgänge ohne Bankkonflikt. Bei globalem Speicher: der genutzte Anteil der Bytes in den geholten Sektoren.</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Lanes</translation>
    </message>
    <message>
        <source>Active lanes in a request, on average.</source>
        <translation>Aktive Lanes je Anfrage, im Mittel.</translation>
    </message>
    <message>
        <source>%1 requests</source>
        <translation>%1 Anfragen</translation>
    </message>
    <message>
        <source>Heddle does not model passes or sectors for these requests.</source>
        <translation>Für diese Anfragen modelliert Heddle weder Durchgänge noch Sektoren.</translation>
    </message>
    <message>
        <source>%1 requests, %2 LDS passes (ideal %3), %4 sectors</source>
        <translation>%1 Anfragen, %2 LDS-Durchgänge (ideal %3), %4 Sektoren</translation>
    </message>
    <message>
        <source>%1× passes</source>
        <translation>%1× Durchgänge</translation>
    </message>
    <message>
        <source>%1% used</source>
        <translation>%1% genutzt</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>This access was matched to an instruction in the machine code.</source>
        <translation>Dieser Zugriff wurde einer Instruktion im Maschinencode zugeordnet.</translation>
    </message>
    <message>
        <source>The width of this access comes from Heddle&apos;s model of nvcc and ptxas.</source>
        <translation>Die Breite dieses Zugriffs stammt aus Heddles Modell von nvcc und ptxas.</translation>
    </message>
    <message>
        <source>An estimate: %1.</source>
        <translation>Eine Schätzung: %1.</translation>
    </message>
    <message>
        <source>The bank model is documented.</source>
        <translation>Das Bankmodell ist dokumentiert.</translation>
    </message>
    <message>
        <source>The bank model is measured.</source>
        <translation>Das Bankmodell ist gemessen.</translation>
    </message>
    <message>
        <source>The bank model is what a compiler assumes.</source>
        <translation>Das Bankmodell ist die Annahme eines Compilers.</translation>
    </message>
    <message>
        <source>The bank model is LLVM&apos;s.</source>
        <translation>Das Bankmodell ist das von LLVM.</translation>
    </message>
    <message>
        <source>The bank model is a guess: nothing is published for this kind of access.</source>
        <translation>Das Bankmodell ist geraten: für diese Zugriffsart ist nichts veröffentlicht.</translation>
    </message>
    <message>
        <source>estimate</source>
        <translation>Schätzung</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exakt</translation>
    </message>
    <message>
        <source>modelled</source>
        <translation>modelliert</translation>
    </message>
    <message>
        <source>documented</source>
        <translation>dokumentiert</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>gemessen</translation>
    </message>
    <message>
        <source>assumed</source>
        <translation>angenommen</translation>
    </message>
    <message>
        <source>guessed</source>
        <translation>geraten</translation>
    </message>
    <message>
        <source>%1× %2</source>
        <translation>%1× %2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>Array</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>Instruktion</translation>
    </message>
    <message>
        <source>Instructions share a row if they come from the same source line, do the same thing and cost the same.</source>
        <translation>Instruktionen teilen sich eine Tabellenzeile, wenn sie aus derselben Quelltextzeile stammen, dasselbe tun und gleich viel kosten.</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Beleg</translation>
    </message>
    <message>
        <source>What the cost is based on. For LDS, this is the source of Heddle&apos;s model of the target&apos;s banks.</source>
        <translation>Worauf die Kosten beruhen. Bei LDS ist das die Quelle von Heddles Bankmodell für das Ziel.</translation>
    </message>
    <message>
        <source>%1 %2 matrix</source>
        <translation>%1 %2 Matrix</translation>
    </message>
    <message>
        <source>Sectors</source>
        <translation>Sektoren</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>Operationen</translation>
    </message>
    <message>
        <source>Arithmetic operations in the optimised IR, counted over all active lanes.</source>
        <translation>Arithmetische Operationen in der optimierten IR, über alle aktiven Lanes gezählt.</translation>
    </message>
    <message>
        <source>Accesses</source>
        <translation>Zugriffe</translation>
    </message>
    <message>
        <source>equal</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>differs</source>
        <translation>weicht ab</translation>
    </message>
    <message>
        <source>The mean of %1 dispatches</source>
        <translation>Das Mittel aus %1 Starts</translation>
    </message>
    <message>
        <source>Open a counter CSV from rocprofv3 or Nsight Compute (File &gt; Open).</source>
        <translation>Öffnen Sie eine Zähler-CSV von rocprofv3 oder Nsight Compute (Datei &gt; Öffnen).</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>%1 LDS passes; %2 with no conflict</source>
        <translation>%1 LDS-Durchgänge; %2 ohne Konflikt</translation>
    </message>
    <message>
        <source>%1 global sectors, %2% used</source>
        <translation>%1 globale Sektoren, %2% genutzt</translation>
    </message>
    <message>
        <source>a guess</source>
        <translation>geraten</translation>
    </message>
    <message>
        <source>The bank model or the width of an access is not known.</source>
        <translation>Das Bankmodell oder die Breite eines Zugriffs ist nicht bekannt.</translation>
    </message>
    <message>
        <source>Bank conflict: %1× the passes</source>
        <translation>Bankkonflikt: %1× so viele Durchgänge</translation>
    </message>
    <message>
        <source>Uncoalesced: %1% of the bytes are used</source>
        <translation>Nicht gebündelt: %1 % der Bytes werden genutzt</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>A trace</source>
        <translation>Ein Trace</translation>
    </message>
    <message>
        <source>Three made-up training steps, in which the GPU idles while the host loads a batch.</source>
        <translation>Drei erfundene Trainingsschritte, in denen die GPU ruht, während der Host Daten lädt.</translation>
    </message>
    <message>
        <source>A model</source>
        <translation>Ein Modell</translation>
    </message>
    <message>
        <source>A small image classifier in ONNX, with its tensors packed into one allocation, the arena.</source>
        <translation>Ein kleiner Bildklassifikator in ONNX, dessen Tensoren in eine einzige Allokation gepackt werden, die Arena.</translation>
    </message>
    <message>
        <source>A sparse matrix</source>
        <translation>Eine dünnbesetzte Matrix</translation>
    </message>
    <message>
        <source>The five-point Laplacian, and its size in six storage formats.</source>
        <translation>Der Fünf-Punkte-Laplace-Operator und seine Größe in sechs Speicherformaten.</translation>
    </message>
</context>
<context>
    <name>Vocabulary</name>
    <message>
        <source>Vector registers</source>
        <translation>Vektorregister</translation>
    </message>
    <message>
        <source>VGPRs for each thread. Using more costs nothing until it lowers the number of waves that fit.</source>
        <translation>VGPRs je Thread. Mehr davon kosten erst etwas, wenn dadurch weniger Waves Platz finden.</translation>
    </message>
    <message>
        <source>Accumulator registers</source>
        <translation>Akkumulatorregister</translation>
    </message>
    <message>
        <source>AGPRs for each thread. They share one register file with the vector registers.</source>
        <translation>AGPRs je Thread. Sie teilen sich einen Registersatz mit den Vektorregistern.</translation>
    </message>
    <message>
        <source>Scalar registers</source>
        <translation>Skalarregister</translation>
    </message>
    <message>
        <source>SGPRs for each wave.</source>
        <translation>SGPRs je Wave.</translation>
    </message>
    <message>
        <source>LDS bytes</source>
        <translation>LDS-Bytes</translation>
    </message>
    <message>
        <source>Static shared memory for each block. Dynamic LDS comes from the launch.</source>
        <translation>Statischer gemeinsamer Speicher je Block. Dynamisches LDS kommt vom Start.</translation>
    </message>
    <message>
        <source>Scratch bytes</source>
        <translation>Scratch-Bytes</translation>
    </message>
    <message>
        <source>Memory for each thread&apos;s spills and indexed arrays. It is as slow as global memory.</source>
        <translation>Speicher für Spills und indizierte Arrays jedes Threads. Er ist so langsam wie globaler Speicher.</translation>
    </message>
    <message>
        <source>Spills</source>
        <translation>Spills</translation>
    </message>
    <message>
        <source>Scalar and vector registers whose values the compiler had to store elsewhere, because it ran out of registers.</source>
        <translation>Skalar- und Vektorregister, deren Werte der Compiler auslagern musste, weil die Register nicht reichten.</translation>
    </message>
    <message>
        <source>   vector</source>
        <translation>   Vektor</translation>
    </message>
    <message>
        <source>Vector registers spilled, to scratch or to accumulator registers.</source>
        <translation>Ausgelagerte Vektorregister, in Scratch oder Akkumulatorregister.</translation>
    </message>
    <message>
        <source>   scalar</source>
        <translation>   Skalar</translation>
    </message>
    <message>
        <source>Scalar registers spilled, usually to lanes of a vector register.</source>
        <translation>Ausgelagerte Skalarregister, meist in Lanes eines Vektorregisters.</translation>
    </message>
    <message>
        <source>Occupancy %</source>
        <translation>Belegung %</translation>
    </message>
    <message>
        <source>The share of a SIMD&apos;s wave slots that this kernel can fill. It is modelled, not measured.</source>
        <translation>Der Anteil der Wave-Plätze einer SIMD, den dieser Kernel füllen kann. Modelliert, nicht gemessen.</translation>
    </message>
    <message>
        <source>Waves per SIMD</source>
        <translation>Waves je SIMD</translation>
    </message>
    <message>
        <source>How many waves can be resident at once to hide each other&apos;s waits.</source>
        <translation>Wie viele Waves zugleich resident sein können, um gegenseitig Wartezeiten zu verdecken.</translation>
    </message>
    <message>
        <source>Code bytes</source>
        <translation>Code-Bytes</translation>
    </message>
    <message>
        <source>The size of the kernel&apos;s instructions.</source>
        <translation>Die Größe der Instruktionen des Kernels.</translation>
    </message>
    <message>
        <source>LDS instructions modelled</source>
        <translation>Modellierte LDS-Instruktionen</translation>
    </message>
    <message>
        <source>LDS instructions for which the compiler has a bank model.</source>
        <translation>LDS-Instruktionen, für die der Compiler ein Bankmodell hat.</translation>
    </message>
    <message>
        <source>LDS instructions not modelled</source>
        <translation>Nicht modellierte LDS-Instruktionen</translation>
    </message>
    <message>
        <source>LDS instructions for which the compiler has no bank model, so their bank conflicts are unknown.</source>
        <translation>LDS-Instruktionen, für die der Compiler kein Bankmodell hat; ihre Bankkonflikte sind daher unbekannt.</translation>
    </message>
    <message>
        <source>LDS instructions in conflict</source>
        <translation>LDS-Instruktionen mit Konflikt</translation>
    </message>
    <message>
        <source>LDS instructions in which the compiler found bank conflicts.</source>
        <translation>LDS-Instruktionen, in denen der Compiler Bankkonflikte gefunden hat.</translation>
    </message>
    <message>
        <source>Extra LDS rounds</source>
        <translation>Zusätzliche LDS-Runden</translation>
    </message>
    <message>
        <source>How many more rounds LDS needs to serve these instructions than it would with no bank conflicts.</source>
        <translation>Wie viele Runden LDS für diese Instruktionen mehr braucht als ohne Bankkonflikte.</translation>
    </message>
    <message>
        <source>An instruction needs a value that is still being loaded.</source>
        <translation>Eine Instruktion braucht einen Wert, der noch geladen wird.</translation>
    </message>
    <message>
        <source>Memory accesses must finish before the block&apos;s threads meet at a barrier.</source>
        <translation>Speicherzugriffe müssen enden, bevor sich die Threads des Blocks an einer Barriere treffen.</translation>
    </message>
    <message>
        <source>A register is about to be written while a load into it is in flight.</source>
        <translation>Ein Register soll beschrieben werden, während noch hineingeladen wird.</translation>
    </message>
    <message>
        <source>A fence or a later memory access has to wait for an earlier access to finish.</source>
        <translation>Ein Fence oder ein späterer Speicherzugriff muss warten, bis ein früherer Zugriff beendet ist.</translation>
    </message>
    <message>
        <source>Accesses must finish before the kernel ends.</source>
        <translation>Zugriffe müssen enden, bevor der Kernel endet.</translation>
    </message>
    <message>
        <source>The source asks for this wait.</source>
        <translation>Der Quelltext verlangt diese Wartestelle.</translation>
    </message>
    <message>
        <source>A loop needs a value that was loaded before the loop. Later loads stay in flight.</source>
        <translation>Eine Schleife braucht einen Wert, der vor der Schleife geladen wurde. Spätere Ladezugriffe laufen weiter.</translation>
    </message>
    <message>
        <source>A loop needs a value that was loaded before the loop. The wait lasts until every access in flight has finished.</source>
        <translation>Eine Schleife braucht einen Wert, der vor der Schleife geladen wurde. Gewartet wird, bis alle laufenden Zugriffe beendet sind.</translation>
    </message>
    <message>
        <source>A loop needs a value from an earlier iteration. Later loads stay in flight.</source>
        <translation>Eine Schleife braucht einen Wert aus einer früheren Iteration. Spätere Ladezugriffe laufen weiter.</translation>
    </message>
    <message>
        <source>A loop needs a value from an earlier iteration. The wait lasts until every access in flight has finished.</source>
        <translation>Eine Schleife braucht einen Wert aus einer früheren Iteration. Gewartet wird, bis alle laufenden Zugriffe beendet sind.</translation>
    </message>
    <message>
        <source>The cause lies outside this function. An example is a wait at the start of a called function.</source>
        <translation>Die Ursache liegt außerhalb dieser Funktion. Ein Beispiel ist eine Wartestelle am Anfang einer aufgerufenen Funktion.</translation>
    </message>
    <message>
        <source>LDS</source>
        <translation>LDS</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>added</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>same</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>better</source>
        <translation>besser</translation>
    </message>
    <message>
        <source>worse</source>
        <translation>schlechter</translation>
    </message>
    <message>
        <source>vector registers</source>
        <translation>Vektorregister</translation>
    </message>
    <message>
        <source>scalar registers</source>
        <translation>Skalarregister</translation>
    </message>
    <message>
        <source>the block size</source>
        <translation>die Blockgröße</translation>
    </message>
    <message>
        <source>registers reserved by a waves-per-EU limit</source>
        <translation>durch ein Waves-per-EU-Limit reservierte Register</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::ArenaMap</name>
    <message>
        <source>Map of the arena</source>
        <translation>Karte der Arena</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Offset</translation>
    </message>
    <message>
        <source>Live bytes</source>
        <translation>Lebende Bytes</translation>
    </message>
    <message>
        <source>Live bytes that are known</source>
        <translation>Bekannte lebende Bytes</translation>
    </message>
    <message>
        <source>Peak: %1 at %2</source>
        <translation>Spitze: %1 bei %2</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>Inputs are green, outputs purple and gradients amber. Scroll to zoom, and drag to move.</source>
        <translation>Eingaben sind grün, Ausgaben violett, Gradienten gelb. Rad zum Zoomen, Ziehen zum Verschieben.</translation>
    </message>
    <message>
        <source>%1
%2 at offset %3, from %4 to %5</source>
        <translation>%1
%2 bei Offset %3, von %4 bis %5</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::BreakdownPage</name>
    <message>
        <source>Breakdown</source>
        <translation>Aufschlüsselung</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Time by origin</source>
        <translation>Zeit nach Herkunft</translation>
    </message>
    <message>
        <source>What the time is grouped by</source>
        <translation>Wonach die Zeit gruppiert wird</translation>
    </message>
    <message>
        <source>By operator</source>
        <translation>Nach Operator</translation>
    </message>
    <message>
        <source>By operator and shapes</source>
        <translation>Nach Operator und Formen</translation>
    </message>
    <message>
        <source>By kind of module</source>
        <translation>Nach Modulart</translation>
    </message>
    <message>
        <source>By Python function</source>
        <translation>Nach Python-Funktion</translation>
    </message>
    <message>
        <source>By the operator that the model calls</source>
        <translation>Nach dem Operator, den das Modell aufruft</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Berechnung</translation>
    </message>
    <message>
        <source>Exposed communication</source>
        <translation>Unverdeckte Kommunikation</translation>
    </message>
    <message>
        <source>Exposed copies</source>
        <translation>Unverdeckte Kopien</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Leerlauf</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>The time in which a kernel or a memory fill ran.</source>
        <translation>Die Zeit, in der ein Kernel lief oder Speicher gefüllt wurde.</translation>
    </message>
    <message>
        <source>The time in which a collective, such as an all-reduce, ran while no compute did.</source>
        <translation>Die Zeit, in der eine kollektive Operation wie All-Reduce lief, aber keine Berechnung.</translation>
    </message>
    <message>
        <source>The time in which only copies ran.</source>
        <translation>Die Zeit, in der nur Kopien liefen.</translation>
    </message>
    <message>
        <source>How long nothing ran on any stream.</source>
        <translation>Wie lange auf keinem Stream etwas lief.</translation>
    </message>
    <message>
        <source>Hidden communication</source>
        <translation>Verdeckte Kommunikation</translation>
    </message>
    <message>
        <source>The time in which a collective, such as an all-reduce, overlapped with compute.</source>
        <translation>Die Zeit, in der eine kollektive Operation wie All-Reduce zugleich mit Berechnung lief.</translation>
    </message>
    <message>
        <source>The trace does not record what this grouping needs. PyTorch&apos;s profiler records it with record_shapes=True and with_stack=True.</source>
        <translation>Dem Trace fehlen die Angaben für diese Gruppierung. PyTorchs Profiler zeichnet sie mit record_shapes=True und with_stack=True auf.</translation>
    </message>
    <message>
        <source>Double-click a row to show its longest kernel.</source>
        <translation>Ein Doppelklick auf eine Zeile zeigt ihren längsten Kernel.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Share of time</source>
        <translation>Zeitanteil</translation>
    </message>
    <message>
        <source>The row&apos;s share of the summed time of all events.</source>
        <translation>Der Anteil der Zeile an der summierten Zeit aller Ereignisse.</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>Rückwärts</translation>
    </message>
    <message>
        <source>The part of the total that is in a backward pass.</source>
        <translation>Der Teil der Summe, der in einem Rückwärtsdurchlauf liegt.</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Aufrufe</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Longest kernel</source>
        <translation>Längster Kernel</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::BufferView</name>
    <message>
        <source>Next difference</source>
        <translation>Nächste Abweichung</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>Elemente</translation>
    </message>
    <message>
        <source>Go to element</source>
        <translation>Gehe zu Element</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>Element</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Only elements %1 to %2 were kept. To get all of them, use heddle run --save.</source>
        <translation>Nur die Elemente %1 bis %2 wurden behalten. Alle erhalten Sie mit heddle run --save.</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::ColumnsDialog</name>
    <message>
        <source>Columns and dates</source>
        <translation>Spalten und Datumsangaben</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Fall</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Aktivität</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Lifecycle</source>
        <translation>Lebenszyklus</translation>
    </message>
    <message>
        <source>Column title, or empty to guess</source>
        <translation>Spaltentitel, oder leer zum Erraten</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Erraten</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Monat zuerst</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Tag zuerst</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Datumsangaben</translation>
    </message>
    <message>
        <source>Unit of numbers</source>
        <translation>Einheit der Zahlen</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::CostRow</name>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>most at line %1</source>
        <translation>vor allem in Zeile %1</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::DiffTable</name>
    <message>
        <source>Machine code</source>
        <translation>Maschinencode</translation>
    </message>
    <message>
        <source>Source changes</source>
        <translation>Änderungen am Quelltext</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>This report has no machine code.</source>
        <translation>Dieser Bericht hat keinen Maschinencode.</translation>
    </message>
    <message>
        <source>These reports have no source.</source>
        <translation>Diese Berichte haben keinen Quelltext.</translation>
    </message>
    <message>
        <source>%1 instructions</source>
        <translation>%1 Instruktionen</translation>
    </message>
    <message>
        <source>%1 lines</source>
        <translation>%1 Zeilen</translation>
    </message>
    <message>
        <source>%1 added, %2 removed, %3 changed.</source>
        <translation>%1 neu, %2 entfernt, %3 geändert.</translation>
    </message>
    <message>
        <source>Nothing changed.</source>
        <translation>Nichts geändert.</translation>
    </message>
    <message>
        <source>%1 differ only in registers (~).</source>
        <translation>%1 unterscheiden sich nur in Registern (~).</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::ExpansionsPage</name>
    <message>
        <source>Expansions</source>
        <translation>Expansionen</translation>
    </message>
    <message>
        <source>The table shows how many machine instructions each kind of operation in the optimised code was compiled into.</source>
        <translation>Die Tabelle zeigt, in wie viele Maschineninstruktionen jede Art von Operation des optimierten Codes übersetzt wurde.</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>Operation</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>How many operations of this kind the optimised code has</source>
        <translation>Wie viele Operationen dieser Art der optimierte Code hat</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Instruktionen</translation>
    </message>
    <message>
        <source>How many machine instructions these operations became in total, not counting waits</source>
        <translation>Wie viele Maschineninstruktionen aus diesen Operationen insgesamt wurden, ohne Wartestellen</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>The most machine instructions that a single operation of this kind became</source>
        <translation>Die meisten Maschineninstruktionen, die aus einer einzelnen Operation dieser Art wurden</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>The source line of the operation that became the most instructions</source>
        <translation>Die Quelltextzeile der Operation, aus der die meisten Instruktionen wurden</translation>
    </message>
    <message>
        <source>Expansions are not available here. Heddle finds them by compiling again with a line number for each operation, which needs the source and must give the same machine code.</source>
        <translation>Expansionen sind hier nicht verfügbar. Heddle ermittelt sie, indem es mit einer Zeilennummer je Operation neu kompiliert. Dazu ist der Quelltext nötig, und es muss derselbe Maschinencode entstehen.</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::FindBar</name>
    <message>
        <source>Match case</source>
        <translation>Groß/klein beachten</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Alle ersetzen</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>Replaced: %1</source>
        <translation>Ersetzt: %1</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::FlowGraph</name>
    <message>
        <source>Control-flow graph</source>
        <translation>Kontrollflussgraph</translation>
    </message>
    <message>
        <source>start</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>loop L%1</source>
        <translation>Schleife L%1</translation>
    </message>
    <message>
        <source>1 instruction</source>
        <translation>1 Instruktion</translation>
    </message>
    <message>
        <source>%1 instructions</source>
        <translation>%1 Instruktionen</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>lines %1–%2</source>
        <translation>Zeilen %1–%2</translation>
    </message>
    <message>
        <source>%1 live</source>
        <translation>%1 lebend</translation>
    </message>
    <message>
        <source>end</source>
        <translation>Ende</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::FlowPage</name>
    <message>
        <source>Instruction mix</source>
        <translation>Instruktionsmix</translation>
    </message>
    <message>
        <source>Blocks: %1. Loops: %2. Double-click a block for its instructions.</source>
        <translation>Blöcke: %1. Schleifen: %2. Doppelklick auf einen Block zeigt seine Instruktionen.</translation>
    </message>
    <message>
        <source>Vector arithmetic</source>
        <translation>Vektorarithmetik</translation>
    </message>
    <message>
        <source>Transcendental</source>
        <translation>Transzendent</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>Scalar arithmetic</source>
        <translation>Skalararithmetik</translation>
    </message>
    <message>
        <source>Global memory</source>
        <translation>Globaler Speicher</translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation>Scratch</translation>
    </message>
    <message>
        <source>LDS</source>
        <translation>LDS</translation>
    </message>
    <message>
        <source>Scalar memory</source>
        <translation>Skalarer Speicher</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>Sprünge</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Barriers</source>
        <translation>Barrieren</translation>
    </message>
    <message>
        <source>No-ops and hints</source>
        <translation>No-ops und Hinweise</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Instruktionen</translation>
    </message>
    <message>
        <source>Each instruction in the code counts once, however often it runs.</source>
        <translation>Jede Instruktion im Code zählt einmal, gleich wie oft sie läuft.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>In loops</source>
        <translation>In Schleifen</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Control flow cannot be shown, because there is no machine code.</source>
        <translation>Der Kontrollfluss lässt sich nicht zeigen, weil kein Maschinencode vorliegt.</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::FoldView</name>
    <message>
        <source>Click to unfold this box. Its longest event:</source>
        <translation>Ein Klick klappt diesen Kasten auf. Sein längstes Ereignis:</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::GrowthPage</name>
    <message>
        <source>Use that value</source>
        <translation>Wert übernehmen</translation>
    </message>
    <message>
        <source>The dimension to vary</source>
        <translation>Die zu verändernde Dimension</translation>
    </message>
    <message>
        <source>Memory as the dimension grows</source>
        <translation>Speicher bei wachsender Dimension</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Give a budget to find the largest value that fits.</source>
        <translation>Geben Sie ein Budget an, um den größten passenden Wert zu finden.</translation>
    </message>
    <message>
        <source>The size of the arena is unknown for every value of this dimension.</source>
        <translation>Die Größe der Arena ist für jeden Wert dieser Dimension unbekannt.</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source> The model allows no larger value.</source>
        <translation> Einen größeren Wert erlaubt das Modell nicht.</translation>
    </message>
    <message>
        <source> No larger value was tried.</source>
        <translation> Ein größerer Wert wurde nicht versucht.</translation>
    </message>
    <message>
        <source>The largest value that fits in %1 is %2.</source>
        <translation>Der größte Wert, der in %1 passt, ist %2.</translation>
    </message>
    <message>
        <source>No value fits in %1.</source>
        <translation>Kein Wert passt in %1.</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Insgesamt</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::GuidanceCards</name>
    <message>
        <source>Show more</source>
        <translation>Mehr zeigen</translation>
    </message>
    <message>
        <source>Trying it… %1</source>
        <translation>Wird getestet… %1</translation>
    </message>
    <message>
        <source>What to try next</source>
        <translation>Was als Nächstes lohnt</translation>
    </message>
    <message>
        <source>No suggestions: no rule finds anything to change in this kernel.</source>
        <translation>Keine Vorschläge: keine Regel findet in diesem Kernel etwas zu ändern.</translation>
    </message>
    <message>
        <source>Not suggested (%1)</source>
        <translation>Nicht vorgeschlagen (%1)</translation>
    </message>
    <message>
        <source>Try every suggested edit, keep the edit that gains most, and repeat with the edited code</source>
        <translation>Alle vorgeschlagenen Änderungen testen, die mit dem größten Gewinn behalten und mit dem geänderten Code wiederholen</translation>
    </message>
    <message>
        <source>Trying all…</source>
        <translation>Alle werden getestet…</translation>
    </message>
    <message>
        <source>Try all</source>
        <translation>Alle testen</translation>
    </message>
    <message>
        <source>“%1”, since %2.</source>
        <translation>„%1“, da %2.</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::KernelsPage</name>
    <message>
        <source>All kernels</source>
        <translation>Alle Kernel</translation>
    </message>
    <message>
        <source>Filter by words in the name</source>
        <translation>Nach Wörtern im Namen filtern</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1, the worst first</source>
        <translation>%1, die schlechtesten zuerst</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>VGPRs</source>
        <translation>VGPRs</translation>
    </message>
    <message>
        <source>Spills</source>
        <translation>Spills</translation>
    </message>
    <message>
        <source>Occ. %</source>
        <translation>Bel. %</translation>
    </message>
    <message>
        <source>LDS</source>
        <translation>LDS</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>trade-off</source>
        <translation>Abwägung</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::LanePicture</name>
    <message>
        <source>The bank that each lane accesses</source>
        <translation>Die Bank, auf die jede Lane zugreift</translation>
    </message>
    <message>
        <source>This access has no banks or sectors to show.</source>
        <translation>Dieser Zugriff hat keine Bänke oder Sektoren zu zeigen.</translation>
    </message>
    <message>
        <source>No conflict: each group of lanes that is served together takes one pass.</source>
        <translation>Kein Konflikt: jede gemeinsam bediente Gruppe von Lanes braucht einen Durchgang.</translation>
    </message>
    <message>
        <source>This request takes %1 passes instead of %2, because lanes that change the same address take turns.</source>
        <translation>Diese Anfrage braucht %1 statt %2 Durchgänge, weil Lanes, die dieselbe Adresse ändern, nacheinander bedient werden.</translation>
    </message>
    <message>
        <source>This request takes %1 passes instead of %2, because lanes that are served together access %3 different words in bank %4.</source>
        <translation>Diese Anfrage braucht %1 statt %2 Durchgänge, weil gemeinsam bediente Lanes auf %3 verschiedene Wörter in Bank %4 zugreifen.</translation>
    </message>
    <message>
        <source>lane</source>
        <translation>Lane</translation>
    </message>
    <message>
        <source>bank</source>
        <translation>Bank</translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>×%1</source>
        <translation>×%1</translation>
    </message>
    <message>
        <source>Lane %1: byte %2 of %3, in bank %4</source>
        <translation>Lane %1: Byte %2 von %3, in Bank %4</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::LaunchFields</name>
    <message>
        <source>Threads</source>
        <translation>Threads</translation>
    </message>
    <message>
        <source>LDS bytes at launch</source>
        <translation>LDS-Bytes beim Start</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::LaunchForm</name>
    <message>
        <source>Save experiment</source>
        <translation>Experiment speichern</translation>
    </message>
    <message>
        <source>Which launch of the chain to edit</source>
        <translation>Welcher Start der Kette bearbeitet wird</translation>
    </message>
    <message>
        <source>Heddle guessed this launch of %1. Check the sizes, then run it.</source>
        <translation>Heddle hat diese Startkonfiguration für %1 geraten. Prüfen Sie die Größen und führen Sie den Kernel dann aus.</translation>
    </message>
    <message>
        <source>The launch of %1</source>
        <translation>Die Startkonfiguration von %1</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 von %2: %3</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Named values that every other field can use, such as N = 1024, TILE = 16</source>
        <translation>Benannte Werte für alle anderen Felder, etwa N = 1024, TILE = 16</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grid</translation>
    </message>
    <message>
        <source>Blocks in x, y and z, such as ceil_div(N, 256)</source>
        <translation>Blöcke in x, y und z, etwa ceil_div(N, 256)</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Threads in x, y and z, such as 32, 8</source>
        <translation>Threads in x, y und z, etwa 32, 8</translation>
    </message>
    <message>
        <source>Dynamic LDS</source>
        <translation>Dynamisches LDS</translation>
    </message>
    <message>
        <source>Bytes of extern __shared__ memory</source>
        <translation>Bytes an extern-__shared__-Speicher</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation>Puffer</translation>
    </message>
    <message>
        <source>TYPE[COUNT]:FILL. The fill is zero, iota, random, random(LOW,HIGH), a constant or @file.npy</source>
        <translation>TYP[ANZAHL]:FÜLLUNG. Die Füllung ist zero, iota, random, random(LOW,HIGH), eine Konstante oder @datei.npy</translation>
    </message>
    <message>
        <source>Device variables</source>
        <translation>Gerätevariablen</translation>
    </message>
    <message>
        <source>Leave empty to keep the source&apos;s value, or give a value, values in braces, or TYPE[COUNT]:FILL</source>
        <translation>Leer lassen für den Wert im Quelltext, oder einen Wert, Werte in geschweiften Klammern oder TYP[ANZAHL]:FÜLLUNG angeben</translation>
    </message>
    <message>
        <source>Agreement with the baseline</source>
        <translation>Übereinstimmung mit der Basis</translation>
    </message>
    <message>
        <source>Relative tolerance</source>
        <translation>Relative Toleranz</translation>
    </message>
    <message>
        <source>Absolute tolerance</source>
        <translation>Absolute Toleranz</translation>
    </message>
    <message>
        <source>A number or an expression</source>
        <translation>Eine Zahl oder ein Ausdruck</translation>
    </message>
    <message>
        <source>A buffer&apos;s name, NAME + ELEMENTS, null, or a new buffer such as f32[N]:random</source>
        <translation>Ein Puffername, NAME + ELEMENTE, null oder ein neuer Puffer wie f32[N]:random</translation>
    </message>
    <message>
        <source>The struct&apos;s fields in braces, such as {x = 1, y = 2}</source>
        <translation>Die Felder der Struktur in geschweiften Klammern, etwa {x = 1, y = 2}</translation>
    </message>
    <message>
        <source>Two elements agree if they differ by at most absolute + relative × |baseline|</source>
        <translation>Zwei Elemente stimmen überein, wenn sie um höchstens absolut + relativ × |Basis| abweichen</translation>
    </message>
    <message>
        <source>the default for each type</source>
        <translation>die Vorgabe für jeden Typ</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::MatrixPage</name>
    <message>
        <source>Size in each format</source>
        <translation>Größe in jedem Format</translation>
    </message>
    <message>
        <source>Time in each format</source>
        <translation>Zeit in jedem Format</translation>
    </message>
    <message>
        <source>Open a GPU kernel</source>
        <translation>GPU-Kernel öffnen</translation>
    </message>
    <message>
        <source>Open one of the bundled kernels for tuning, with this matrix as its input</source>
        <translation>Einen der mitgelieferten Kernel zum Tunen öffnen, mit dieser Matrix als Eingabe</translation>
    </message>
    <message>
        <source>Smallest format: %1.</source>
        <translation>Kleinstes Format: %1.</translation>
    </message>
    <message>
        <source>Best for speed on %1: %2. Each product saves %3 against CSR, so converting pays off after %4 products.</source>
        <translation>Beste Wahl für Tempo auf %1: %2. Jedes Produkt spart %3 gegenüber CSR; das Umwandeln lohnt sich nach %4 Produkten.</translation>
    </message>
    <message>
        <source>To time the GPU kernels too, choose a GPU as the device and press Run.</source>
        <translation>Um auch die GPU-Kernel zu messen, wählen Sie eine GPU als Gerät und drücken Sie Ausführen.</translation>
    </message>
    <message>
        <source>%1 × %2, %3, %4. Non-zeros: %5. Explicit zeros among them: %6. Duplicates summed: %7. Rows have from %8 to %9 entries.</source>
        <translation>%1 × %2, %3, %4. Einträge: %5. Davon explizite Nullen: %6. Summierte Duplikate: %7. Zeilen haben %8 bis %9 Einträge.</translation>
    </message>
    <message>
        <source>Stores a row, a column and a value for each entry.</source>
        <translation>Speichert Zeile, Spalte und Wert für jeden Eintrag.</translation>
    </message>
    <message>
        <source>Stores the entries row by row, and where each row starts.</source>
        <translation>Speichert die Einträge Zeile für Zeile und den Anfang jeder Zeile.</translation>
    </message>
    <message>
        <source>Stores the entries column by column, and where each column starts.</source>
        <translation>Speichert die Einträge Spalte für Spalte und den Anfang jeder Spalte.</translation>
    </message>
    <message>
        <source>Stores every row padded to the length of the longest row.</source>
        <translation>Speichert jede Zeile aufgefüllt auf die Länge der längsten Zeile.</translation>
    </message>
    <message>
        <source>Stores in full every diagonal that has an entry.</source>
        <translation>Speichert jede Diagonale, die einen Eintrag hat, vollständig.</translation>
    </message>
    <message>
        <source>Stores in full every block that has an entry. Heddle picks the block size that takes the fewest bytes.</source>
        <translation>Speichert jeden Block, der einen Eintrag hat, vollständig. Heddle wählt die Blockgröße, die am wenigsten Bytes braucht.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Indices</source>
        <translation>Indizes</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>Kompression</translation>
    </message>
    <message>
        <source>The size of the dense matrix divided by the size in this format.</source>
        <translation>Die Größe der dichten Matrix geteilt durch die Größe in diesem Format.</translation>
    </message>
    <message>
        <source>Bytes per non-zero</source>
        <translation>Bytes je Eintrag</translation>
    </message>
    <message>
        <source>CPU executor</source>
        <translation>CPU-Executor</translation>
    </message>
    <message>
        <source>CPU, threads: %1</source>
        <translation>CPU, Threads: %1</translation>
    </message>
    <message>
        <source>agrees with Eigen</source>
        <translation>stimmt mit Eigen überein</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>Produkt</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>p95</source>
        <translation>p95</translation>
    </message>
    <message>
        <source>95% of the samples took this long or less.</source>
        <translation>95% der Messungen dauerten höchstens so lange.</translation>
    </message>
    <message>
        <source>Conversion</source>
        <translation>Umwandlung</translation>
    </message>
    <message>
        <source>The time to build this format from sorted coordinates, on the CPU.</source>
        <translation>Die Zeit, um dieses Format auf der CPU aus sortierten Koordinaten aufzubauen.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Best for speed on %1: %2. No format is clearly faster than CSR.</source>
        <translation>Beste Wahl für Tempo auf %1: %2. Kein Format ist klar schneller als CSR.</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::MeasuredWaitsPage</name>
    <message>
        <source>Wait reasons</source>
        <translation>Wartegründe</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>Wartestellen</translation>
    </message>
    <message>
        <source>What the selected wait waits for</source>
        <translation>Worauf die gewählte Wartestelle wartet</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Stall cycles</source>
        <translation>Stillstandszyklen</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Stichproben</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Offset</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>Instruktion</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>Waiting for</source>
        <translation>Wartet auf</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Times run</source>
        <translation>Ausführungen</translation>
    </message>
    <message>
        <source>Measured share</source>
        <translation>Gemessener Anteil</translation>
    </message>
    <message>
        <source>Predicted share</source>
        <translation>Vorhergesagter Anteil</translation>
    </message>
    <message>
        <source>The predicted share is known only if the prediction was made for the same machine code.</source>
        <translation>Der vorhergesagte Anteil ist nur bekannt, wenn die Vorhersage für denselben Maschinencode erstellt wurde.</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Baseline&apos;s share</source>
        <translation>Anteil der Basis</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::MemoryPage</name>
    <message>
        <source>Memory totals</source>
        <translation>Speichersummen</translation>
    </message>
    <message>
        <source>Memory profile</source>
        <translation>Speicherprofil</translation>
    </message>
    <message>
        <source>What the table lists</source>
        <translation>Was die Tabelle auflistet</translation>
    </message>
    <message>
        <source>By access</source>
        <translation>Nach Zugriff</translation>
    </message>
    <message>
        <source>By line</source>
        <translation>Nach Zeile</translation>
    </message>
    <message>
        <source>By array</source>
        <translation>Nach Array</translation>
    </message>
    <message>
        <source>Measured counters</source>
        <translation>Gemessene Zähler</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Version that is listed</source>
        <translation>Aufgelistete Version</translation>
    </message>
    <message>
        <source>current</source>
        <translation>aktuell</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>This run has no memory profile. The Output page says why.</source>
        <translation>Dieser Lauf hat kein Speicherprofil. Die Seite „Ausgabe“ nennt den Grund.</translation>
    </message>
    <message>
        <source>The counts are scaled up from a sample of %1 of the %2 workgroups.</source>
        <translation>Die Zahlen sind aus einer Stichprobe von %1 der %2 Workgroups hochgerechnet.</translation>
    </message>
    <message>
        <source>Bank conflicts, sectors and arithmetic appear here once the kernel has run.</source>
        <translation>Bankkonflikte, Sektoren und Arithmetik erscheinen hier, sobald der Kernel gelaufen ist.</translation>
    </message>
    <message>
        <source>These figures are from before your last change.</source>
        <translation>Diese Zahlen stammen von vor Ihrer letzten Änderung.</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::OccupancyPlot</name>
    <message>
        <source>Occupancy plot</source>
        <translation>Belegungsdiagramm</translation>
    </message>
    <message>
        <source>Vector registers</source>
        <translation>Vektorregister</translation>
    </message>
    <message>
        <source>LDS for each block, KiB</source>
        <translation>LDS je Block, KiB</translation>
    </message>
    <message>
        <source>Waves per SIMD</source>
        <translation>Waves je SIMD</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>current</source>
        <translation>aktuell</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::OptionsDialog</name>
    <message>
        <source>One on each line, such as TILE=16</source>
        <translation>Eines je Zeile, etwa TILE=16</translation>
    </message>
    <message>
        <source>One on each line</source>
        <translation>Einer je Zeile</translation>
    </message>
    <message>
        <source>One on each line, such as gemm&lt;64&gt;</source>
        <translation>Einer je Zeile, etwa gemm&lt;64&gt;</translation>
    </message>
    <message>
        <source>Compile options</source>
        <translation>Compileroptionen</translation>
    </message>
    <message>
        <source>The project&apos;s, or -O3</source>
        <translation>Die des Projekts, sonst -O3</translation>
    </message>
    <message>
        <source>The target&apos;s default</source>
        <translation>Vorgabe des Ziels</translation>
    </message>
    <message>
        <source>%1 lanes</source>
        <translation>%1 Lanes</translation>
    </message>
    <message>
        <source>Compute unit (CU)</source>
        <translation>Compute Unit (CU)</translation>
    </message>
    <message>
        <source>Workgroup processor (WGP)</source>
        <translation>Workgroup-Prozessor (WGP)</translation>
    </message>
    <message>
        <source>Automatic; or rocm, llvm, or a path</source>
        <translation>Automatisch; oder rocm, llvm oder ein Pfad</translation>
    </message>
    <message>
        <source>&amp;Macros (-D)</source>
        <translation>&amp;Makros (-D)</translation>
    </message>
    <message>
        <source>&amp;Include folders (-I)</source>
        <translation>&amp;Include-Ordner (-I)</translation>
    </message>
    <message>
        <source>&amp;Template kernels</source>
        <translation>&amp;Template-Kernel</translation>
    </message>
    <message>
        <source>Optimi&amp;sation</source>
        <translation>&amp;Optimierung</translation>
    </message>
    <message>
        <source>&amp;Wave size</source>
        <translation>&amp;Wave-Größe</translation>
    </message>
    <message>
        <source>&amp;Processor mode</source>
        <translation>&amp;Prozessormodus</translation>
    </message>
    <message>
        <source>Toolchain, for &amp;all files</source>
        <translation>Toolchain, für &amp;alle Dateien</translation>
    </message>
    <message>
        <source>&amp;Fast math, which may change results</source>
        <translation>&amp;Schnelle Mathematik, die Ergebnisse ändern kann</translation>
    </message>
    <message>
        <source>&amp;GPU</source>
        <translation>&amp;GPU</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::OrderPages</name>
    <message>
        <source>Traces</source>
        <translation>Traces</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>Time by name</source>
        <translation>Zeit nach Name</translation>
    </message>
    <message>
        <source>Concurrency matrix</source>
        <translation>Nebenläufigkeitsmatrix</translation>
    </message>
    <message>
        <source>Concurrent pairs</source>
        <translation>Nebenläufige Paare</translation>
    </message>
    <message>
        <source>Use File &gt; Open as baseline to put another trace or log beside this one.</source>
        <translation>Mit Datei &gt; Als Basis öffnen stellen Sie einen anderen Trace oder ein Log daneben.</translation>
    </message>
    <message>
        <source>Figures of both traces</source>
        <translation>Kennzahlen beider Traces</translation>
    </message>
    <message>
        <source>Changes by name</source>
        <translation>Änderungen nach Name</translation>
    </message>
    <message>
        <source>Timeline of the baseline</source>
        <translation>Zeitleiste der Basis</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Show the longest</source>
        <translation>Längstes zeigen</translation>
    </message>
    <message>
        <source>Kernel report</source>
        <translation>Kernel-Bericht</translation>
    </message>
    <message>
        <source>Double-click a kernel to see its report. Its source or binary must be open.</source>
        <translation>Ein Doppelklick auf einen Kernel zeigt seinen Bericht. Sein Quelltext oder seine Binärdatei muss geöffnet sein.</translation>
    </message>
    <message>
        <source>For each two names, Heddle takes every pair of events with those names in the same trace. The tables show what share of those pairs ran at the same time.</source>
        <translation>Für je zwei Namen betrachtet Heddle alle Paare von Ereignissen mit diesen Namen im selben Trace. Die Tabellen zeigen, welcher Anteil dieser Paare gleichzeitig lief.</translation>
    </message>
    <message>
        <source>Concurrency</source>
        <translation>Nebenläufigkeit</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>A double click opens a trace.</source>
        <translation>Ein Doppelklick öffnet einen Trace.</translation>
    </message>
    <message>
        <source>total</source>
        <translation>total</translation>
    </message>
    <message>
        <source>partial</source>
        <translation>partiell</translation>
    </message>
    <message>
        <source>cycle</source>
        <translation>Zyklus</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>Trace</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>The largest number of events that are concurrent, so that none of them precedes another.</source>
        <translation>Die größte Zahl nebenläufiger Ereignisse, von denen also keines einem anderen vorausgeht.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>The number of events in the longest chain in which each event precedes the next.</source>
        <translation>Die Zahl der Ereignisse in der längsten Kette, in der jedes Ereignis dem nächsten vorausgeht.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordnung</translation>
    </message>
    <message>
        <source>In a total order no two events run at once.</source>
        <translation>In einer totalen Ordnung laufen nie zwei Ereignisse zugleich.</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>Belegt</translation>
    </message>
    <message>
        <source>The time in which at least one event ran.</source>
        <translation>Die Zeit, in der mindestens ein Ereignis lief.</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Leerlauf</translation>
    </message>
    <message>
        <source>How long nothing ran on any stream.</source>
        <translation>Wie lange auf keinem Stream etwas lief.</translation>
    </message>
    <message>
        <source>Critical path</source>
        <translation>Kritischer Pfad</translation>
    </message>
    <message>
        <source>The time of the longest chain of dependencies that the file declares, not counting the gaps between its events.</source>
        <translation>Die Dauer der längsten Kette von Abhängigkeiten, die die Datei deklariert, ohne die Lücken zwischen ihren Ereignissen.</translation>
    </message>
    <message>
        <source>Variant of</source>
        <translation>Variante von</translation>
    </message>
    <message>
        <source>Traces whose events have the same names in the same order count as one variant.</source>
        <translation>Traces, deren Ereignisse gleiche Namen in gleicher Ordnung haben, zählen als eine Variante.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Share of time</source>
        <translation>Zeitanteil</translation>
    </message>
    <message>
        <source>The row&apos;s share of the summed time of all events.</source>
        <translation>Der Anteil der Zeile an der summierten Zeit aller Ereignisse.</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Längstes</translation>
    </message>
    <message>
        <source>And</source>
        <translation>Und</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Gleichzeitig</translation>
    </message>
    <message>
        <source>All pairs</source>
        <translation>Alle Paare</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>No two events ran at once.</source>
        <translation>Keine zwei Ereignisse liefen gleichzeitig.</translation>
    </message>
    <message>
        <source>The names that most often ran beside others</source>
        <translation>Die Namen, die am häufigsten neben anderen liefen</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>A row counts as slower or faster if its total time changed by 3% or more.</source>
        <translation>Eine Zeile gilt als langsamer oder schneller, wenn sich ihre Gesamtzeit um mindestens 3% geändert hat.</translation>
    </message>
    <message>
        <source>In total</source>
        <translation>Insgesamt</translation>
    </message>
    <message>
        <source>Changes by operator</source>
        <translation>Änderungen nach Operator</translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation>Aufschlüsselung</translation>
    </message>
    <message>
        <source>Collectives</source>
        <translation>Kollektive</translation>
    </message>
    <message>
        <source>The upper timeline is the baseline, %1. The lower timeline is %2, on the same scale.</source>
        <translation>Die obere Zeitleiste ist die Basis, %1. Die untere ist %2, im selben Maßstab.</translation>
    </message>
    <message>
        <source>The lower timeline holds %1 times as many steps or cases. The Status column allows for that.</source>
        <translation>Die untere Zeitleiste enthält %1-mal so viele Schritte oder Fälle. Die Spalte „Status“ berücksichtigt das.</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Operator</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::OutputPage</name>
    <message>
        <source>Buffers</source>
        <translation>Puffer</translation>
    </message>
    <message>
        <source>What the kernel printed</source>
        <translation>Was der Kernel ausgab</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Thread %1 of block %2: %3</source>
        <translation>Thread %1 von Block %2: %3</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1, in %2</translation>
    </message>
    <message>
        <source>Fault. %1</source>
        <translation>Fehler. %1</translation>
    </message>
    <message>
        <source>Fault at line %1. %2</source>
        <translation>Fehler in Zeile %1. %2</translation>
    </message>
    <message>
        <source>The baseline faulted at its line %1. %2</source>
        <translation>Die Basis hatte einen Fehler in ihrer Zeile %1. %2</translation>
    </message>
    <message>
        <source>The GPU and the CPU executor disagree: %1 %2.</source>
        <translation>GPU und CPU-Executor weichen ab: %1 %2.</translation>
    </message>
    <message>
        <source>The GPU and the CPU executor disagree on the baseline: %1 %2.</source>
        <translation>GPU und CPU-Executor weichen bei der Basis ab: %1 %2.</translation>
    </message>
    <message>
        <source>Not as expected: %1 %2.</source>
        <translation>Nicht wie erwartet: %1 %2.</translation>
    </message>
    <message>
        <source>The outputs differ from the baseline&apos;s: %1 %2.</source>
        <translation>Die Ausgaben weichen von denen der Basis ab: %1 %2.</translation>
    </message>
    <message>
        <source>The outputs agree with the baseline&apos;s.</source>
        <translation>Die Ausgaben stimmen mit denen der Basis überein.</translation>
    </message>
    <message>
        <source>The kernel ran without a fault. There was no other version to compare with.</source>
        <translation>Der Kernel lief fehlerfrei. Es gab keine andere Version zum Vergleichen.</translation>
    </message>
    <message>
        <source>The outputs are as expected.</source>
        <translation>Die Ausgaben sind wie erwartet.</translation>
    </message>
    <message>
        <source>%1, grid %2, block %3</source>
        <translation>%1, Grid %2, Block %3</translation>
    </message>
    <message>
        <source>Ran %1 on %2.</source>
        <translation>%1 lief auf %2.</translation>
    </message>
    <message>
        <source>Ran %1 on the CPU executor, which does not measure GPU time.</source>
        <translation>%1 lief auf dem CPU-Executor, der keine GPU-Zeit misst.</translation>
    </message>
    <message>
        <source>The CPU executor&apos;s outputs agree with the GPU&apos;s.</source>
        <translation>Die Ausgaben des CPU-Executors stimmen mit denen der GPU überein.</translation>
    </message>
    <message>
        <source>The baseline ran %1.</source>
        <translation>Die Basis führte %1 aus.</translation>
    </message>
    <message>
        <source>cannot be compared: %1</source>
        <translation>nicht vergleichbar: %1</translation>
    </message>
    <message>
        <source>Relative tolerance %1, absolute tolerance %2</source>
        <translation>Relative Toleranz %1, absolute Toleranz %2</translation>
    </message>
    <message>
        <source>differs first at element %1 (%2 in all)</source>
        <translation>weicht zuerst bei Element %1 ab (%2 insgesamt)</translation>
    </message>
    <message>
        <source>equal</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>agrees within %1</source>
        <translation>stimmt bis auf %1 überein</translation>
    </message>
    <message>
        <source>Nothing has run yet. Run (F5) runs the kernel and its baseline on the chosen device, on equal inputs, and compares what they write.</source>
        <translation>Noch lief nichts. Ausführen (F5) startet den Kernel und seine Basis mit gleichen Eingaben auf dem gewählten Gerät und vergleicht, was sie schreiben.</translation>
    </message>
    <message>
        <source>The kernel could not run: %1</source>
        <translation>Der Kernel ließ sich nicht ausführen: %1</translation>
    </message>
    <message>
        <source>Before your last change: %1</source>
        <translation>Vor Ihrer letzten Änderung: %1</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>Puffer</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>Geschrieben</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Against the baseline</source>
        <translation>Gegen die Basis</translation>
    </message>
    <message>
        <source>Against expected values</source>
        <translation>Gegen die Sollwerte</translation>
    </message>
    <message>
        <source>%1 NaN</source>
        <translation>%1 NaN</translation>
    </message>
    <message>
        <source>SHA-256 %1</source>
        <translation>SHA-256 %1</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>%1 of the %2 workgroups of %3 were searched for races.</source>
        <translation>%1 der %2 Workgroups von %3 wurden nach Races durchsucht.</translation>
    </message>
    <message>
        <source>Only a sample of the workgroups ran, which is not enough to compare these outputs. Run (F5) runs all workgroups.</source>
        <translation>Nur eine Stichprobe der Workgroups lief; das genügt nicht, um diese Ausgaben zu vergleichen. „Ausführen“ (F5) lässt alle Workgroups laufen.</translation>
    </message>
    <message>
        <source>The outputs agree with the baseline&apos;s on a sample of the workgroups. Run (F5) checks all workgroups.</source>
        <translation>Die Ausgaben stimmen in einer Stichprobe der Workgroups mit denen der Basis überein. „Ausführen“ (F5) prüft alle Workgroups.</translation>
    </message>
    <message>
        <source>Only %1 of the launch&apos;s workgroups ran, so the buffers are incomplete.</source>
        <translation>Nur %1 der Workgroups des Starts liefen, daher sind die Puffer unvollständig.</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::OverviewPages</name>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Recommendations</source>
        <translation>Empfehlungen</translation>
    </message>
    <message>
        <source>Impact against effort</source>
        <translation>Wirkung und Aufwand</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Beleg</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Bottlenecks</source>
        <translation>Engpässe</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>Operationen</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>Maschinen</translation>
    </message>
    <message>
        <source>No sparse matrix is part of this analysis.</source>
        <translation>Zu dieser Analyse gehört keine dünnbesetzte Matrix.</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>What to fix</source>
        <translation>Was zu tun ist</translation>
    </message>
    <message>
        <source>Matrices</source>
        <translation>Matrizen</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>Open kernels, runs, models, traces or matrices. This page then ranks what to fix in them.</source>
        <translation>Öffnen Sie Kernel, Läufe, Modelle, Traces oder Matrizen. Diese Seite ordnet dann nach Wichtigkeit, was daran zu verbessern ist.</translation>
    </message>
    <message>
        <source>Heddle found nothing to recommend for these files.</source>
        <translation>Heddle hat für diese Dateien keine Empfehlung gefunden.</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>gemessen</translation>
    </message>
    <message>
        <source>estimated</source>
        <translation>geschätzt</translation>
    </message>
    <message>
        <source>low</source>
        <translation>gering</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>mittel</translation>
    </message>
    <message>
        <source>high</source>
        <translation>hoch</translation>
    </message>
    <message>
        <source>Recommendation</source>
        <translation>Empfehlung</translation>
    </message>
    <message>
        <source>The top five are in bold.</source>
        <translation>Die ersten fünf sind fett.</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>How much the recommendation would save, as a share of the time or memory of the whole that it belongs to.</source>
        <translation>Wie viel die Empfehlung sparen würde, als Anteil an der Zeit oder am Speicher des Ganzen, zu dem sie gehört.</translation>
    </message>
    <message>
        <source>Saves</source>
        <translation>Spart</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>Aufwand</translation>
    </message>
    <message>
        <source>20% or more</source>
        <translation>Ab 20%</translation>
    </message>
    <message>
        <source>5% to 20%</source>
        <translation>5% bis 20%</translation>
    </message>
    <message>
        <source>Under 5%</source>
        <translation>Unter 5%</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Low effort</source>
        <translation>Wenig Aufwand</translation>
    </message>
    <message>
        <source>Medium effort</source>
        <translation>Mittlerer Aufwand</translation>
    </message>
    <message>
        <source>High effort</source>
        <translation>Viel Aufwand</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>Operation</translation>
    </message>
    <message>
        <source>Double-click a row to open its evidence.</source>
        <translation>Ein Doppelklick auf eine Zeile öffnet ihren Beleg.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>The operation&apos;s share of the total time in its file.</source>
        <translation>Der Anteil der Operation an der Gesamtzeit ihrer Datei.</translation>
    </message>
    <message>
        <source>Bound by</source>
        <translation>Begrenzt durch</translation>
    </message>
    <message>
        <source>An operation is bound by memory or arithmetic if it reaches 60% of the machine&apos;s limit for that resource. If it reaches neither, it is bound by latency.</source>
        <translation>Eine Operation ist durch Speicher oder Arithmetik begrenzt, wenn sie 60% der jeweiligen Grenze der Maschine erreicht. Erreicht sie keine von beiden, ist sie durch Latenz begrenzt.</translation>
    </message>
    <message>
        <source>Because</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Timed on</source>
        <translation>Gemessen auf</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>p95</source>
        <translation>p95</translation>
    </message>
    <message>
        <source>95% of the samples took this long or less.</source>
        <translation>95% der Messungen dauerten höchstens so lange.</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>The standard deviation of the samples.</source>
        <translation>Die Standardabweichung der Messungen.</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>Bandbreite</translation>
    </message>
    <message>
        <source>The operation&apos;s bandwidth, as a share of the machine&apos;s measured memory bandwidth. Cache hits can take it over 100%.</source>
        <translation>Die Bandbreite der Operation als Anteil an der gemessenen Speicherbandbreite der Maschine. Cache-Treffer können den Anteil über 100% heben.</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Arithmetik</translation>
    </message>
    <message>
        <source>The operation&apos;s arithmetic rate, as a share of the machine&apos;s measured peak for that data type.</source>
        <translation>Die Rechenleistung der Operation als Anteil an der gemessenen Spitzenleistung der Maschine für diesen Datentyp.</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>arithmetic</source>
        <translation>Arithmetik</translation>
    </message>
    <message>
        <source>latency</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>Measured, as the best of several tries.</source>
        <translation>Gemessen, als bester mehrerer Versuche.</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Maschine</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Hardware threads of a CPU, or compute units of a GPU.</source>
        <translation>Hardware-Threads einer CPU oder Compute Units einer GPU.</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Vector bits</source>
        <translation>Vektorbits</translation>
    </message>
    <message>
        <source>The width of a vector. For a GPU, this is one wave of 32-bit lanes.</source>
        <translation>Die Breite eines Vektors. Bei einer GPU ist das eine Wave aus 32-Bit-Lanes.</translation>
    </message>
    <message>
        <source>%1 peak</source>
        <translation>%1-Spitze</translation>
    </message>
    <message>
        <source>Basis</source>
        <translation>Grundlage</translation>
    </message>
    <message>
        <source>(idle)</source>
        <translation>(untätig)</translation>
    </message>
    <message>
        <source>time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Gewinn</translation>
    </message>
    <message>
        <source>Recommendations that save time are listed before those that save memory.</source>
        <translation>Empfehlungen, die Zeit sparen, stehen vor denen, die Speicher sparen.</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::PatternPlot</name>
    <message>
        <source>Pattern of the entries</source>
        <translation>Muster der Einträge</translation>
    </message>
    <message>
        <source>Zoom with the wheel, + or −. Pan by dragging or with the arrow keys. Home shows everything.</source>
        <translation>Zoomen Sie mit dem Mausrad, + oder −. Verschieben Sie durch Ziehen oder mit den Pfeiltasten. Pos1 zeigt alles.</translation>
    </message>
    <message>
        <source>Lengths of the rows</source>
        <translation>Längen der Zeilen</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Entries in a row (at least)</source>
        <translation>Einträge je Zeile (mindestens)</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Show &amp;all</source>
        <translation>&amp;Alles zeigen</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::PlanControls</name>
    <message>
        <source>Training: add the backward pass</source>
        <translation>Training: mit Rückwärtsdurchlauf</translation>
    </message>
    <message>
        <source>such as 512 MiB</source>
        <translation>etwa 512 MiB</translation>
    </message>
    <message>
        <source>Bud&amp;get</source>
        <translation>Bud&amp;get</translation>
    </message>
    <message>
        <source>&amp;Alignment</source>
        <translation>Aus&amp;richtung</translation>
    </message>
    <message>
        <source>The budget is a number of bytes, such as 1048576 or 512 MiB.</source>
        <translation>Das Budget ist eine Anzahl Bytes, etwa 1048576 oder 512 MiB.</translation>
    </message>
    <message>
        <source>Recompute activations</source>
        <translation>Aktivierungen neu berechnen</translation>
    </message>
    <message>
        <source>Fuse operators</source>
        <translation>Operatoren fusionieren</translation>
    </message>
    <message>
        <source>Keep a key-value cache</source>
        <translation>Key-Value-Cache halten</translation>
    </message>
    <message>
        <source>The memory for everything: weights, activations, gradients, the optimiser and the key-value cache.</source>
        <translation>Der Speicher für alles: Gewichte, Aktivierungen, Gradienten, den Optimierer und den Key-Value-Cache.</translation>
    </message>
    <message>
        <source>Use a GPU&apos;s memory</source>
        <translation>Speicher einer GPU</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>Wie in der Datei</translation>
    </message>
    <message>
        <source>Mixed (autocast)</source>
        <translation>Gemischt (autocast)</translation>
    </message>
    <message>
        <source>SGD with momentum</source>
        <translation>SGD mit Momentum</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Add a key-value cache to a model that has no inputs for one. If the model has such inputs, its cache is always counted.</source>
        <translation>Fügt einem Modell ohne Cache-Eingaben einen Key-Value-Cache hinzu. Hat das Modell solche Eingaben, wird sein Cache immer gezählt.</translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation>Optimierer</translation>
    </message>
    <message>
        <source>A card that is sold as 24 GB has 24 GiB, so type GiB. Here, 24 GB means 22.35 GiB.</source>
        <translation>Eine Karte, die mit 24 GB verkauft wird, hat 24 GiB; geben Sie also GiB ein. 24 GB bedeutet hier 22,35 GiB.</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::PlanPages</name>
    <message>
        <source>Buffers</source>
        <translation>Puffer</translation>
    </message>
    <message>
        <source>Fused graph</source>
        <translation>Fusionierter Graph</translation>
    </message>
    <message>
        <source>Missed fusions</source>
        <translation>Verpasste Fusionen</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>What the counter counts</source>
        <translation>Was der Zähler zählt</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Wachstum</translation>
    </message>
    <message>
        <source>Diagnostics</source>
        <translation>Diagnose</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>Puffer</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Offset</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Erster</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Letzter</translation>
    </message>
    <message>
        <source>Fusion reduces %1 nodes to %2. This is Heddle&apos;s own plan, and a runtime may fuse differently. Fused groups are blue, and missed fusions (%3) are amber.</source>
        <translation>Die Fusion macht aus %1 Knoten %2. Das ist Heddles eigener Plan; eine Laufzeitumgebung kann anders fusionieren. Fusionierte Gruppen sind blau, verpasste Fusionen (%3) gelb.</translation>
    </message>
    <message>
        <source>These steps are shown as they are in the file, because Heddle fuses only ONNX graphs.</source>
        <translation>Diese Schritte sind so gezeigt, wie sie in der Datei stehen, denn Heddle fusioniert nur ONNX-Graphen.</translation>
    </message>
    <message>
        <source>Missed after</source>
        <translation>Verpasst nach</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Datenverkehr</translation>
    </message>
    <message>
        <source>The bytes of reads and writes that this fusion would save</source>
        <translation>Die gelesenen und geschriebenen Bytes, die diese Fusion sparen würde</translation>
    </message>
    <message>
        <source>Select a step or a missed fusion.</source>
        <translation>Wählen Sie einen Schritt oder eine verpasste Fusion.</translation>
    </message>
    <message>
        <source>not available</source>
        <translation>nicht verfügbar</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Select a counter to list what it counts</source>
        <translation>Wählen Sie einen Zähler, um zu sehen, was er zählt</translation>
    </message>
    <message>
        <source>%1 in all; double-click one to go to it</source>
        <translation>%1 insgesamt; ein Doppelklick führt hin</translation>
    </message>
    <message>
        <source>Not available: %1</source>
        <translation>Nicht verfügbar: %1</translation>
    </message>
    <message>
        <source>Set a baseline (Ctrl+B) and change something, or use File &gt; Open as baseline.</source>
        <translation>Setzen Sie eine Basis (Strg+B) und ändern Sie etwas, oder nutzen Sie Datei &gt; Als Basis öffnen.</translation>
    </message>
    <message>
        <source>⚑ Baseline: %1</source>
        <translation>⚑ Basis: %1</translation>
    </message>
    <message>
        <source>● Current: %1</source>
        <translation>● Aktuell: %1</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Missed fusion</source>
        <translation>Verpasste Fusion</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>Was sich änderte</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>added</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>What it counts</source>
        <translation>Was er zählt</translation>
    </message>
    <message>
        <source>Memory in all</source>
        <translation>Speicher insgesamt</translation>
    </message>
    <message>
        <source>With nothing shared, the buffers take %1.</source>
        <translation>Ohne Teilen belegen die Puffer %1.</translation>
    </message>
    <message>
        <source>Packed into the arena, the buffers take %1.</source>
        <translation>In die Arena gepackt belegen die Puffer %1.</translation>
    </message>
    <message>
        <source>Select a buffer to see which others use its bytes.</source>
        <translation>Wählen Sie einen Puffer, um zu sehen, welche anderen seine Bytes benutzen.</translation>
    </message>
    <message>
        <source>In the optimiser&apos;s step</source>
        <translation>Im Schritt des Optimierers</translation>
    </message>
    <message>
        <source>At the peak</source>
        <translation>An der Spitze</translation>
    </message>
    <message>
        <source>No other buffer uses the bytes of %1.</source>
        <translation>Kein anderer Puffer benutzt die Bytes von %1.</translation>
    </message>
    <message>
        <source>The bytes of %1 are also used by %2 other buffers, shown in red: %3</source>
        <translation>Die Bytes von %1 werden auch von %2 anderen Puffern benutzt, rot gezeigt: %3</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::PredictionsPage</name>
    <message>
        <source>Predicted times</source>
        <translation>Vorhergesagte Zeiten</translation>
    </message>
    <message>
        <source>These times are predicted by Heddle&apos;s model of each GPU. None of them is measured.</source>
        <translation>Diese Zeiten sagt Heddles Modell der jeweiligen GPU vorher. Keine davon ist gemessen.</translation>
    </message>
    <message>
        <source>not validated</source>
        <translation>nicht validiert</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Predicted time</source>
        <translation>Vorhergesagte Zeit</translation>
    </message>
    <message>
        <source>Median error</source>
        <translation>Medianfehler</translation>
    </message>
    <message>
        <source>Bound by</source>
        <translation>Begrenzt durch</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::ProblemsView</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::ProgramPage</name>
    <message>
        <source>Streams and events</source>
        <translation>Streams und Ereignisse</translation>
    </message>
    <message>
        <source>Kernels by cost</source>
        <translation>Kernel nach Kosten</translation>
    </message>
    <message>
        <source>Faults and notes</source>
        <translation>Fehler und Hinweise</translation>
    </message>
    <message>
        <source>Open the launches and copies as a graph of what waits for what</source>
        <translation>Starts und Kopien als Graph öffnen, der zeigt, was worauf wartet</translation>
    </message>
    <message>
        <source>The program&apos;s output</source>
        <translation>Die Ausgabe des Programms</translation>
    </message>
    <message>
        <source>The program&apos;s output appears here.</source>
        <translation>Hier erscheint die Ausgabe des Programms.</translation>
    </message>
    <message>
        <source>The kernels ran on the CPU executor, which stood in for %1.</source>
        <translation>Die Kernel liefen auf dem CPU-Executor, stellvertretend für %1.</translation>
    </message>
    <message>
        <source>The kernels ran on %1.</source>
        <translation>Die Kernel liefen auf %1.</translation>
    </message>
    <message>
        <source>Click a kernel to edit it, with the data that the program gave it.</source>
        <translation>Klicken Sie auf einen Kernel, um ihn mit den Daten zu bearbeiten, die das Programm ihm gab.</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>The total for all launches, each measured separately by the GPU&apos;s timer</source>
        <translation>Die Summe aller Starts, jeder einzeln mit dem Zeitgeber der GPU gemessen</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Instruktionen</translation>
    </message>
    <message>
        <source>The instructions that the CPU executor ran, over all launches. This is a count, not a time.</source>
        <translation>Die Instruktionen, die der CPU-Executor über alle Starts ausführte. Das ist eine Anzahl, keine Zeit.</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>Starts</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Wiederholungen</translation>
    </message>
    <message>
        <source>Launches that were not computed again, because an earlier launch had the same arguments and input</source>
        <translation>Starts, die nicht neu berechnet wurden, weil ein früherer Start dieselben Argumente und Eingaben hatte</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grid</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Shared passes</source>
        <translation>Shared-Durchgänge</translation>
    </message>
    <message>
        <source>Counted for one launch</source>
        <translation>Für einen Start gezählt</translation>
    </message>
    <message>
        <source>Global sectors</source>
        <translation>Globale Sektoren</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Was geschah</translation>
    </message>
    <message>
        <source>Click a kernel to edit it, with the data that the program gave it. Any times that the program reads from GPU events are predicted, not measured.</source>
        <translation>Klicken Sie auf einen Kernel, um ihn mit den Daten zu bearbeiten, die das Programm ihm gab. Zeiten, die das Programm aus GPU-Events liest, sind vorhergesagt, nicht gemessen.</translation>
    </message>
    <message>
        <source>Predicted time</source>
        <translation>Vorhergesagte Zeit</translation>
    </message>
    <message>
        <source>The predicted total for all launches of this kernel. It is not measured.</source>
        <translation>Die vorhergesagte Summe aller Starts dieses Kernels. Sie ist nicht gemessen.</translation>
    </message>
    <message>
        <source>Bound by</source>
        <translation>Begrenzt durch</translation>
    </message>
    <message>
        <source>LDS passes</source>
        <translation>LDS-Durchgänge</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::RanksPage</name>
    <message>
        <source>Ranks</source>
        <translation>Ränge</translation>
    </message>
    <message>
        <source>Critical path through the ranks</source>
        <translation>Kritischer Pfad durch die Ränge</translation>
    </message>
    <message>
        <source>Collectives</source>
        <translation>Kollektive</translation>
    </message>
    <message>
        <source>This trace is from a single rank. To see which rank the others wait for, open the folder that holds the traces of all ranks.</source>
        <translation>Dieser Trace stammt von einem einzelnen Rang. Um zu sehen, auf welchen Rang die anderen warten, öffnen Sie den Ordner mit den Traces aller Ränge.</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Came last</source>
        <translation>Kam zuletzt</translation>
    </message>
    <message>
        <source>Made others wait</source>
        <translation>Ließ andere warten</translation>
    </message>
    <message>
        <source>The sum of the longest waits in the collectives at which this rank arrived last.</source>
        <translation>Die Summe der längsten Wartezeiten in den kollektiven Operationen, bei denen dieser Rang zuletzt ankam.</translation>
    </message>
    <message>
        <source>Waited</source>
        <translation>Wartete</translation>
    </message>
    <message>
        <source>The critical path runs on</source>
        <translation>Der kritische Pfad läuft auf</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>Belegt</translation>
    </message>
    <message>
        <source>Last event</source>
        <translation>Letztes Ereignis</translation>
    </message>
    <message>
        <source>Collective</source>
        <translation>Kollektiv</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>Kürzeste</translation>
    </message>
    <message>
        <source>The collective&apos;s time on the rank that arrived last, which did not have to wait for any other rank.</source>
        <translation>Die Dauer der kollektiven Operation auf dem Rang, der zuletzt ankam und daher auf keinen anderen Rang warten musste.</translation>
    </message>
    <message>
        <source>Longest wait</source>
        <translation>Längste Wartezeit</translation>
    </message>
    <message>
        <source>Last to come</source>
        <translation>Kam zuletzt</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::RegistersPage</name>
    <message>
        <source>Live registers</source>
        <translation>Lebende Register</translation>
    </message>
    <message>
        <source>Go to peak</source>
        <translation>Zur Spitze</translation>
    </message>
    <message>
        <source>Plot of live registers</source>
        <translation>Diagramm der lebenden Register</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Vector and accumulator registers that hold a value which may yet be read.</source>
        <translation>Vektor- und Akkumulatorregister mit einem Wert, der noch gelesen werden kann.</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>Instruktion</translation>
    </message>
    <message>
        <source>At most %1 registers are live at once.</source>
        <translation>Höchstens %1 Register leben zugleich.</translation>
    </message>
    <message>
        <source>At most %1 registers are live at once, on line %2.</source>
        <translation>Höchstens %1 Register leben zugleich, in Zeile %2.</translation>
    </message>
    <message>
        <source>The compiler gave the kernel %1 vector registers.</source>
        <translation>Der Compiler hat dem Kernel %1 Vektorregister zugeteilt.</translation>
    </message>
    <message>
        <source>The baseline&apos;s peak is %1.</source>
        <translation>Die Spitze der Basis ist %1.</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Lebend</translation>
    </message>
    <message>
        <source>Instruction. Loops are shaded, and the baseline is dotted.</source>
        <translation>Instruktion. Schleifen sind schattiert, die Basis ist gepunktet.</translation>
    </message>
    <message>
        <source>Instruction. Loops are shaded.</source>
        <translation>Instruktion. Schleifen sind schattiert.</translation>
    </message>
    <message>
        <source>Live registers cannot be shown, because there is no machine code.</source>
        <translation>Lebende Register lassen sich nicht zeigen, weil kein Maschinencode vorliegt.</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::ResourcesPage</name>
    <message>
        <source>Resources</source>
        <translation>Ressourcen</translation>
    </message>
    <message>
        <source>Current: %1</source>
        <translation>Aktuell: %1</translation>
    </message>
    <message>
        <source>Baseline: %1</source>
        <translation>Basis: %1</translation>
    </message>
    <message>
        <source>The baseline has no kernel of this name. Choose one to compare with in the toolbar.</source>
        <translation>Die Basis hat keinen Kernel dieses Namens. Wählen Sie in der Werkzeugleiste einen zum Vergleichen.</translation>
    </message>
    <message>
        <source>This is a function that kernels call. Its registers and scratch count towards each kernel that calls it.</source>
        <translation>Diese Funktion wird von Kerneln aufgerufen. Ihre Register und ihr Scratch zählen zu jedem Kernel, der sie aufruft.</translation>
    </message>
    <message>
        <source>same occupancy</source>
        <translation>gleiche Belegung</translation>
    </message>
    <message>
        <source>From the compiler</source>
        <translation>Vom Compiler</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source> and </source>
        <translation> und </translation>
    </message>
    <message>
        <source>All %1 wave slots can be filled.</source>
        <translation>Alle %1 Wave-Plätze lassen sich füllen.</translation>
    </message>
    <message>
        <source>%1 of %2 waves, limited by %3.</source>
        <translation>%1 von %2 Waves, begrenzt durch %3.</translation>
    </message>
    <message>
        <source>To reach %1 waves, cut %2.</source>
        <translation>Um %1 Waves zu erreichen, senken Sie %2.</translation>
    </message>
    <message>
        <source>No launch is set, so Heddle assumes %1 threads a block, the most that the kernel allows.</source>
        <translation>Es ist kein Start festgelegt; Heddle nimmt daher %1 Threads je Block an, das Maximum, das der Kernel erlaubt.</translation>
    </message>
    <message>
        <source>The launch has %1 threads a block.</source>
        <translation>Der Start hat %1 Threads je Block.</translation>
    </message>
    <message>
        <source>The kernel uses dynamic LDS, but the amount is unknown and taken as zero, so this occupancy is an upper bound.</source>
        <translation>Der Kernel nutzt dynamisches LDS, doch die Menge ist unbekannt und wird als null angenommen; diese Belegung ist daher eine obere Schranke.</translation>
    </message>
    <message>
        <source>A binary does not record the LDS that a launch adds, so this occupancy is an upper bound.</source>
        <translation>Eine Binärdatei verzeichnet nicht, wie viel LDS ein Start hinzufügt; diese Belegung ist daher eine obere Schranke.</translation>
    </message>
    <message>
        <source>That launch would fail: not even one block fits.</source>
        <translation>Dieser Start würde scheitern: nicht einmal ein Block passt.</translation>
    </message>
    <message>
        <source>That launch would fail: the kernel allows at most %1 threads a block.</source>
        <translation>Dieser Start würde scheitern: Der Kernel erlaubt höchstens %1 Threads je Block.</translation>
    </message>
    <message>
        <source>%1 from %2 to %3 bytes</source>
        <translation>%1 von %2 auf %3 Bytes</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 von %2 auf %3</translation>
    </message>
    <message>
        <source>The launch adds %1 bytes of dynamic LDS.</source>
        <translation>Der Start fügt %1 Bytes dynamisches LDS hinzu.</translation>
    </message>
    <message>
        <source>trade-off</source>
        <translation>Abwägung</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::RooflinePlot</name>
    <message>
        <source>Roofline</source>
        <translation>Roofline</translation>
    </message>
    <message>
        <source>Operations for each byte touched</source>
        <translation>Operationen je berührtem Byte</translation>
    </message>
    <message>
        <source>TFLOP/s</source>
        <translation>TFLOP/s</translation>
    </message>
    <message>
        <source>%1 peak, %2</source>
        <translation>%1-Spitze, %2</translation>
    </message>
    <message>
        <source>copy, %1 GB/s</source>
        <translation>Kopie, %1 GB/s</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>current</source>
        <translation>aktuell</translation>
    </message>
    <message>
        <source>GB/s touched (with no arithmetic, the roof is the bandwidth)</source>
        <translation>Berührte GB/s (ohne Arithmetik ist die Bandbreite die Grenze)</translation>
    </message>
    <message>
        <source>a copy</source>
        <translation>eine Kopie</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::SamplesPlot</name>
    <message>
        <source>Distribution of times</source>
        <translation>Verteilung der Zeiten</translation>
    </message>
    <message>
        <source>Time of each sample, ms</source>
        <translation>Zeit je Messung, ms</translation>
    </message>
    <message>
        <source>Time of each sample, µs</source>
        <translation>Zeit je Messung, µs</translation>
    </message>
    <message>
        <source>current</source>
        <translation>aktuell</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>Basis</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::SectorPicture</name>
    <message>
        <source>Sectors and their used bytes</source>
        <translation>Sektoren und ihre genutzten Bytes</translation>
    </message>
    <message>
        <source>In the costliest request of this access, %1 lanes of %2 bytes each touch %3 sectors of 32 bytes, and use %4 of those %5 bytes.</source>
        <translation>In der teuersten Anfrage dieses Zugriffs berühren %1 Lanes zu je %2 Bytes %3 Sektoren zu 32 Bytes und nutzen %4 dieser %5 Bytes.</translation>
    </message>
    <message>
        <source>used</source>
        <translation>genutzt</translation>
    </message>
    <message>
        <source>fetched and not used</source>
        <translation>geholt und nicht genutzt</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::SideBySidePage</name>
    <message>
        <source>Whole window</source>
        <translation>Ganzes Fenster</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>Machine code</source>
        <translation>Maschinencode</translation>
    </message>
    <message>
        <source>Give the source and the machine code the whole window (F11)</source>
        <translation>Quelltext und Maschinencode im ganzen Fenster zeigen (F11)</translation>
    </message>
    <message>
        <source>Previous change</source>
        <translation>Vorige Änderung</translation>
    </message>
    <message>
        <source>Next change</source>
        <translation>Nächste Änderung</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::SourceEditor</name>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>%1% of the memory work</source>
        <translation>%1 % der Speicherarbeit</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1% of the predicted time</source>
        <translation>%1% der vorhergesagten Zeit</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::SuggestionCard</name>
    <message>
        <source>Try</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Make the edit on a copy, run both versions and compare them (F9)</source>
        <translation>Die Änderung an einer Kopie machen, beide Versionen ausführen und vergleichen (F9)</translation>
    </message>
    <message>
        <source>Put the edit that was tried into the editor. The file changes only when you save (Ctrl+F9)</source>
        <translation>Die getestete Änderung in den Editor übernehmen. Die Datei ändert sich erst beim Speichern (Strg+F9)</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Einzelheiten</translation>
    </message>
    <message>
        <source>The effort is low.</source>
        <translation>Der Aufwand ist gering.</translation>
    </message>
    <message>
        <source>The effort is medium.</source>
        <translation>Der Aufwand ist mittel.</translation>
    </message>
    <message>
        <source>The effort is high.</source>
        <translation>Der Aufwand ist hoch.</translation>
    </message>
    <message>
        <source>Expected: %1</source>
        <translation>Erwartet: %1</translation>
    </message>
    <message>
        <source>Passes for one request now: %1</source>
        <translation>Durchgänge je Anfrage jetzt: %1</translation>
    </message>
    <message>
        <source>After the edit: %1</source>
        <translation>Nach der Änderung: %1</translation>
    </message>
    <message>
        <source>%1 %2 → %3</source>
        <translation>%1 %2 → %3</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Besser</translation>
    </message>
    <message>
        <source>Cheaper (outputs still wrong or in doubt)</source>
        <translation>Günstiger (Ausgaben weiter falsch oder fraglich)</translation>
    </message>
    <message>
        <source>Worse</source>
        <translation>Schlechter</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Same</source>
        <translation>Gleich</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Falsch</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1, by the device&apos;s timing.</source>
        <translation>%1, nach der Zeitmessung des Geräts.</translation>
    </message>
    <message>
        <source>%1, by the executor&apos;s counts (not timed).</source>
        <translation>%1, nach den Zählungen des Executors (ohne Zeitmessung).</translation>
    </message>
    <message>
        <source>%1, by the compiler&apos;s report alone (not timed).</source>
        <translation>%1, allein nach dem Bericht des Compilers (ohne Zeitmessung).</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>After Try, the Code page shows the other %1 lines.</source>
        <translation>Nach dem Testen zeigt die Seite „Code“ die übrigen %1 Zeilen.</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Beleg</translation>
    </message>
    <message>
        <source>%1, by the predicted time.</source>
        <translation>%1, nach der vorhergesagten Zeit.</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::SummaryPage</name>
    <message>
        <source>Set the launch</source>
        <translation>Start festlegen</translation>
    </message>
    <message>
        <source>Show the outputs</source>
        <translation>Ausgaben zeigen</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>The launch is a guess.</source>
        <translation>Die Startkonfiguration ist geraten.</translation>
    </message>
    <message>
        <source>What the kernel costs</source>
        <translation>Was der Kernel kostet</translation>
    </message>
    <message>
        <source>Why this version is better</source>
        <translation>Warum diese Version besser ist</translation>
    </message>
    <message>
        <source>Why this version is worse</source>
        <translation>Warum diese Version schlechter ist</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>Was sich änderte</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1, as before</source>
        <translation>%1, wie zuvor</translation>
    </message>
    <message>
        <source>Waits that changed</source>
        <translation>Geänderte Wartestellen</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>%1, %2: waits %3, full drains %4</source>
        <translation>%1, %2: Wartestellen %3, volle Leerungen %4</translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation>Alle %1 zeigen</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Trade-offs</source>
        <translation>Abwägungen</translation>
    </message>
    <message>
        <source>From the compiler</source>
        <translation>Vom Compiler</translation>
    </message>
    <message>
        <source>These figures come from the compiler. They do not show which version is faster: a faster kernel often has more registers and a lower occupancy.</source>
        <translation>Diese Zahlen kommen vom Compiler. Sie zeigen nicht, welche Version schneller ist: Ein schnellerer Kernel hat oft mehr Register und eine geringere Belegung.</translation>
    </message>
    <message>
        <source>Predicted time</source>
        <translation>Vorhergesagte Zeit</translation>
    </message>
    <message>
        <source>Predicted time in these waits: %1 → %2</source>
        <translation>Vorhergesagte Zeit in diesen Wartestellen: %1 → %2</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::SweepPlot</name>
    <message>
        <source>Candidates</source>
        <translation>Kandidaten</translation>
    </message>
    <message>
        <source>What the horizontal axis shows</source>
        <translation>Was auf der waagerechten Achse steht</translation>
    </message>
    <message>
        <source>Click a candidate, and Ctrl+click another to compare the two. The ring marks the baseline.</source>
        <translation>Klicken Sie einen Kandidaten an und mit Strg einen zweiten, um beide zu vergleichen. Der Ring markiert die Basis.</translation>
    </message>
    <message>
        <source>Vector registers</source>
        <translation>Vektorregister</translation>
    </message>
    <message>
        <source>Occupancy %</source>
        <translation>Belegung %</translation>
    </message>
    <message>
        <source>LDS bytes</source>
        <translation>LDS-Bytes</translation>
    </message>
    <message>
        <source>Time, µs</source>
        <translation>Zeit, µs</translation>
    </message>
    <message>
        <source>Passes + sectors</source>
        <translation>Durchgänge + Sektoren</translation>
    </message>
    <message>
        <source>Predicted time, µs</source>
        <translation>Vorhergesagte Zeit, µs</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::Table</name>
    <message>
        <source>%1 bytes</source>
        <translation>%1 Bytes</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Show only rows with these words. Esc shows all rows.</source>
        <translation>Nur Zeilen mit diesen Wörtern zeigen. Esc zeigt alle Zeilen.</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Copy &amp;all, with the titles</source>
        <translation>&amp;Alles kopieren, mit Titeln</translation>
    </message>
    <message>
        <source>&amp;Filter…</source>
        <translation>&amp;Filtern…</translation>
    </message>
    <message>
        <source>&amp;Sort by</source>
        <translation>&amp;Sortieren nach</translation>
    </message>
    <message>
        <source>No sorting</source>
        <translation>Keine Sortierung</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Arranging the rows… %1%</source>
        <translation>Zeilen werden geordnet… %1%</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::TargetsPage</name>
    <message>
        <source>Targets</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Working on each target… The first time takes longer, because it also prepares each target&apos;s headers.</source>
        <translation>Jedes Ziel wird bearbeitet… Das erste Mal dauert länger, weil auch die Header jedes Ziels vorbereitet werden.</translation>
    </message>
    <message>
        <source>Double-click a target to change to it.</source>
        <translation>Ein Doppelklick wechselt zu einem Ziel.</translation>
    </message>
    <message>
        <source>Comparing targets needs source that compiles, or a binary.</source>
        <translation>Zum Vergleich der Ziele ist kompilierbarer Quelltext oder eine Binärdatei nötig.</translation>
    </message>
    <message>
        <source>the kernel does not exist for this target</source>
        <translation>den Kernel gibt es für dieses Ziel nicht</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>VGPRs</source>
        <translation>VGPRs</translation>
    </message>
    <message>
        <source>AGPRs</source>
        <translation>AGPRs</translation>
    </message>
    <message>
        <source>SGPRs</source>
        <translation>SGPRs</translation>
    </message>
    <message>
        <source>LDS</source>
        <translation>LDS</translation>
    </message>
    <message>
        <source>Spills</source>
        <translation>Spills</translation>
    </message>
    <message>
        <source>Occupancy %</source>
        <translation>Belegung %</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::TimeSection</name>
    <message>
        <source>%1% of its peak</source>
        <translation>%1% der Spitzenleistung</translation>
    </message>
    <message>
        <source>%1%, was %2%</source>
        <translation>%1%, vorher %2%</translation>
    </message>
    <message>
        <source>≈ %1, bound by %2</source>
        <translation>≈ %1, Engpass: %2</translation>
    </message>
    <message>
        <source>The range is %1 to %2 (%3).</source>
        <translation>Die Spanne reicht von %1 bis %2 (%3).</translation>
    </message>
    <message>
        <source>The baseline takes ≈ %1, bound by %2.</source>
        <translation>Die Basis braucht ≈ %1, Engpass: %2.</translation>
    </message>
    <message>
        <source>%1% at line %2</source>
        <translation>%1% in Zeile %2</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::TimelineView</name>
    <message>
        <source>Zoom with the wheel, + or −. Pan by dragging or with Shift and an arrow key. The arrow keys select events, and Home shows everything.</source>
        <translation>Zoomen Sie mit dem Mausrad, + oder −. Verschieben Sie durch Ziehen oder mit Umschalt und einer Pfeiltaste. Die Pfeiltasten wählen Ereignisse aus, und Pos1 zeigt alles.</translation>
    </message>
    <message>
        <source>at once, up to %1</source>
        <translation>zugleich, bis %1</translation>
    </message>
    <message>
        <source>Show &amp;all</source>
        <translation>&amp;Alles zeigen</translation>
    </message>
    <message>
        <source>annotations</source>
        <translation>Annotationen</translation>
    </message>
    <message>
        <source>operators</source>
        <translation>Operatoren</translation>
    </message>
    <message>
        <source>host calls</source>
        <translation>Host-Aufrufe</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::TimingPage</name>
    <message>
        <source>Times</source>
        <translation>Zeiten</translation>
    </message>
    <message>
        <source>Launch on the roofline</source>
        <translation>Start auf der Roofline</translation>
    </message>
    <message>
        <source>Measuring times needs a GPU. Choose a local or remote GPU under Device, then press Run (F5).</source>
        <translation>Zum Messen von Zeiten ist eine GPU nötig. Wählen Sie unter „Gerät“ eine lokale oder entfernte GPU und dann „Ausführen“ (F5).</translation>
    </message>
    <message>
        <source>This run was not timed. The Output page says why.</source>
        <translation>Dieser Lauf wurde nicht gemessen. Die Seite „Ausgabe“ nennt den Grund.</translation>
    </message>
    <message>
        <source>%1 on %2. There was no other version to compare with.</source>
        <translation>%1 auf %2. Es gab keine andere Version zum Vergleichen.</translation>
    </message>
    <message>
        <source>%1: the time changed by %2 (95% interval %3 to %4).</source>
        <translation>%1: die Zeit änderte sich um %2 (95%-Intervall %3 bis %4).</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langsamer</translation>
    </message>
    <message>
        <source>No difference</source>
        <translation>Kein Unterschied</translation>
    </message>
    <message>
        <source>%1 The code and the launches are the same.</source>
        <translation>%1 Code und Starts sind gleich.</translation>
    </message>
    <message>
        <source>%1 (%2). %3 samples of %4 dispatches each, with the cache %5. Cache hits can put a kernel above the roofline.</source>
        <translation>%1 (%2). %3 Messungen zu je %4 Starts, Cache %5. Cache-Treffer können einen Kernel über die Roofline heben.</translation>
    </message>
    <message>
        <source>flushed</source>
        <translation>geleert</translation>
    </message>
    <message>
        <source>warm</source>
        <translation>warm</translation>
    </message>
    <message>
        <source>Before your last change: %1</source>
        <translation>Vor Ihrer letzten Änderung: %1</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Von %1 bis %2</translation>
    </message>
    <message>
        <source>The whole chain</source>
        <translation>Die ganze Kette</translation>
    </message>
    <message>
        <source>   %1. %2, alone</source>
        <translation>   %1. %2, allein</translation>
    </message>
    <message>
        <source>Median, by the GPU&apos;s timer</source>
        <translation>Median, nach der Uhr der GPU</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>This version takes less time, but it does not count as faster until its outputs are right.</source>
        <translation>Diese Version braucht weniger Zeit, gilt aber erst als schneller, wenn ihre Ausgaben stimmen.</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::TracePage</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Order graph</source>
        <translation>Ordnungsgraph</translation>
    </message>
    <message>
        <source>Fold again</source>
        <translation>Wieder falten</translation>
    </message>
    <message>
        <source>Idle gaps</source>
        <translation>Leerlauflücken</translation>
    </message>
    <message>
        <source>Kernel report</source>
        <translation>Kernel-Bericht</translation>
    </message>
    <message>
        <source>Events around the selected one</source>
        <translation>Ereignisse um das ausgewählte</translation>
    </message>
    <message>
        <source>Go to this kernel in a source file or binary that is already open</source>
        <translation>Zu diesem Kernel in einem geöffneten Quelltext oder einer geöffneten Binärdatei gehen</translation>
    </message>
    <message>
        <source>Largest idle gaps</source>
        <translation>Größte Leerlauflücken</translation>
    </message>
    <message>
        <source>Selected event</source>
        <translation>Ausgewähltes Ereignis</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Leerlauf</translation>
    </message>
    <message>
        <source>How long nothing ran on any stream.</source>
        <translation>Wie lange auf keinem Stream etwas lief.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Ab</translation>
    </message>
    <message>
        <source>Waiting for</source>
        <translation>Wartet auf</translation>
    </message>
    <message>
        <source>Then ran</source>
        <translation>Danach lief</translation>
    </message>
    <message>
        <source>Select an event to see what precedes it, follows it and runs beside it.</source>
        <translation>Wählen Sie ein Ereignis, um zu sehen, was ihm vorausgeht, folgt und daneben läuft.</translation>
    </message>
    <message>
        <source>Events before it (grey): %1. After it (green): %2. At the same time (purple): %3.</source>
        <translation>Ereignisse davor (grau): %1. Danach (grün): %2. Gleichzeitig (violett): %3.</translation>
    </message>
    <message>
        <source>precedes it</source>
        <translation>davor</translation>
    </message>
    <message>
        <source>follows it</source>
        <translation>danach</translation>
    </message>
    <message>
        <source>beside it</source>
        <translation>daneben</translation>
    </message>
    <message>
        <source>event wait</source>
        <translation>Warten auf Ereignis</translation>
    </message>
    <message>
        <source>stream order</source>
        <translation>Stream-Folge</translation>
    </message>
    <message>
        <source>only observed</source>
        <translation>nur beobachtet</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Laut</translation>
    </message>
    <message>
        <source>Whether the file declares this order as a dependency, or only the timestamps show it.</source>
        <translation>Ob die Datei diese Ordnung als Abhängigkeit deklariert oder nur die Zeitstempel sie zeigen.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Find a kernel, operator or module</source>
        <translation>Kernel, Operator oder Modul suchen</translation>
    </message>
    <message>
        <source>Compute is blue, communication purple, and copies green. An amber line marks the critical path.</source>
        <translation>Berechnung ist blau, Kommunikation violett, Kopien sind grün. Eine gelbe Linie markiert den kritischen Pfad.</translation>
    </message>
    <message>
        <source>Click a box to unfold it. Amber marks the critical path. Green arrows are waits, and dashed arrows are an order seen only in the timestamps.</source>
        <translation>Ein Klick klappt einen Kasten auf. Gelb markiert den kritischen Pfad. Grüne Pfeile bedeuten Warten, gestrichelte eine Ordnung, die nur die Zeitstempel zeigen.</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Was wäre wenn</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>%1 gefunden</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::TtgirPage</name>
    <message>
        <source>TTGIR</source>
        <translation>TTGIR</translation>
    </message>
    <message>
        <source>Machine code</source>
        <translation>Maschinencode</translation>
    </message>
    <message>
        <source>TTGIR is Triton&apos;s intermediate code after it has chosen the layouts and the pipeline. This kernel has num_warps = %1 and num_stages = %2.</source>
        <translation>TTGIR ist Tritons Zwischencode nach der Wahl der Layouts und der Pipeline. Dieser Kernel hat num_warps = %1 und num_stages = %2.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::TunePage</name>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Kandidaten</translation>
    </message>
    <message>
        <source>Values and constraints</source>
        <translation>Werte und Bedingungen</translation>
    </message>
    <message>
        <source>The most candidates to try. If there are more combinations than this, Heddle searches among them instead of trying them all.</source>
        <translation>Die Höchstzahl der zu testenden Kandidaten. Gibt es mehr Kombinationen, sucht Heddle unter ihnen, statt alle zu testen.</translation>
    </message>
    <message>
        <source>How many copies of heddle-runner to start at once on a remote device</source>
        <translation>Wie viele Instanzen von heddle-runner auf einem entfernten Gerät zugleich gestartet werden</translation>
    </message>
    <message>
        <source>Open the two selected candidates side by side. If only one is selected, open it beside the baseline</source>
        <translation>Die zwei gewählten Kandidaten nebeneinander öffnen. Ist nur einer gewählt, wird er neben der Basis geöffnet</translation>
    </message>
    <message>
        <source>Copy the selected candidate&apos;s values into the experiment</source>
        <translation>Die Werte des gewählten Kandidaten ins Experiment übernehmen</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Stop tuning</source>
        <translation>Tuning stoppen</translation>
    </message>
    <message>
        <source>Start tuning</source>
        <translation>Tuning starten</translation>
    </message>
    <message>
        <source>Running the baseline…</source>
        <translation>Die Basis läuft…</translation>
    </message>
    <message>
        <source>List the values to try for each parameter of the launch, one parameter to a line, and any constraints. To pass a parameter to the code, write ${NAME} in a macro&apos;s definition or in the kernel&apos;s name.</source>
        <translation>Nennen Sie für jeden Parameter des Starts die zu testenden Werte, einen Parameter je Zeile, und etwaige Bedingungen. Um einen Parameter an den Code zu übergeben, schreiben Sie ${NAME} in eine Makrodefinition oder in den Namen des Kernels.</translation>
    </message>
    <message>
        <source>Only source can be tuned.</source>
        <translation>Nur Quelltext lässt sich tunen.</translation>
    </message>
    <message>
        <source>%1 of %2 candidates…</source>
        <translation>%1 von %2 Kandidaten…</translation>
    </message>
    <message>
        <source>Stopped after %1 of %2 candidates. Start tuning again to continue.</source>
        <translation>Nach %1 von %2 Kandidaten gestoppt. Starten Sie das Tuning erneut, um fortzufahren.</translation>
    </message>
    <message>
        <source>Nothing was timed. ★ marks the best trade-offs between spills, memory work and occupancy, which may not be the fastest candidates.</source>
        <translation>Es wurde keine Zeit gemessen. ★ markiert die besten Kompromisse zwischen Spills, Speicherarbeit und Belegung; das müssen nicht die schnellsten Kandidaten sein.</translation>
    </message>
    <message>
        <source>%1 is the fastest on %2. Timed again beside the baseline, it saves %3%.</source>
        <translation>%1 ist auf %2 am schnellsten. Erneut neben der Basis gemessen, spart es %3%.</translation>
    </message>
    <message>
        <source>No candidate is faster than the baseline on %1.</source>
        <translation>Kein Kandidat ist auf %1 schneller als die Basis.</translation>
    </message>
    <message>
        <source>compiled</source>
        <translation>kompiliert</translation>
    </message>
    <message>
        <source>checked</source>
        <translation>geprüft</translation>
    </message>
    <message>
        <source>duplicate</source>
        <translation>Duplikat</translation>
    </message>
    <message>
        <source>cannot launch</source>
        <translation>nicht startbar</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>falsch</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Durchgänge</translation>
    </message>
    <message>
        <source>Saved %</source>
        <translation>Gespart %</translation>
    </message>
    <message>
        <source>Sectors</source>
        <translation>Sektoren</translation>
    </message>
    <message>
        <source>VGPRs</source>
        <translation>VGPRs</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>Belegung</translation>
    </message>
    <message>
        <source>Spills</source>
        <translation>Spills</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Vorhergesagt</translation>
    </message>
    <message>
        <source>Nothing was timed. ★ marks %1, which has the shortest predicted time (%2).</source>
        <translation>Es wurde keine Zeit gemessen. ★ markiert %1 mit der kürzesten vorhergesagten Zeit (%2).</translation>
    </message>
    <message>
        <source>Occ.</source>
        <translation>Bel.</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::VariantsPage</name>
    <message>
        <source>Variants</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>Compare the two</source>
        <translation>Beide vergleichen</translation>
    </message>
    <message>
        <source>Ctrl+click to select two variants. Double-click a variant to go to it.</source>
        <translation>Mit Strg+Klick wählen Sie zwei Varianten. Ein Doppelklick führt zu einer Variante.</translation>
    </message>
    <message>
        <source>unchecked</source>
        <translation>ungeprüft</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>agree</source>
        <translation>stimmen</translation>
    </message>
    <message>
        <source>in doubt</source>
        <translation>fraglich</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>falsch</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1, guessed</source>
        <translation>%1, geraten</translation>
    </message>
    <message>
        <source>Each variant ran on the CPU executor with the first variant&apos;s inputs, and its outputs were compared with the first variant&apos;s. The figures are counts, not times.</source>
        <translation>Jede Variante lief auf dem CPU-Executor mit den Eingaben der ersten Variante, und ihre Ausgaben wurden mit denen der ersten verglichen. Die Zahlen sind Zählungen, keine Zeiten.</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Ausgaben</translation>
    </message>
    <message>
        <source>Sectors</source>
        <translation>Sektoren</translation>
    </message>
    <message>
        <source>Global sectors</source>
        <translation>Globale Sektoren</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Durchgänge</translation>
    </message>
    <message>
        <source>LDS passes</source>
        <translation>LDS-Durchgänge</translation>
    </message>
    <message>
        <source>VGPRs</source>
        <translation>VGPRs</translation>
    </message>
    <message>
        <source>Occ. %</source>
        <translation>Bel. %</translation>
    </message>
    <message>
        <source>Grid × block</source>
        <translation>Grid × Block</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::VerdictStrip</name>
    <message>
        <source>It does not compile</source>
        <translation>Kompiliert nicht</translation>
    </message>
    <message>
        <source>The errors are under Problems</source>
        <translation>Die Fehler stehen unter „Probleme“</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>from the last check</source>
        <translation>von der letzten Prüfung</translation>
    </message>
    <message>
        <source>1 suggestion</source>
        <translation>1 Vorschlag</translation>
    </message>
    <message>
        <source>%1 suggestions</source>
        <translation>%1 Vorschläge</translation>
    </message>
    <message>
        <source>No suggestions</source>
        <translation>Keine Vorschläge</translation>
    </message>
    <message>
        <source>See the caution under Summary</source>
        <translation>Siehe den Hinweis in der Zusammenfassung</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::WaitPicture</name>
    <message>
        <source>A wait and what it waits for</source>
        <translation>Eine Wartestelle und worauf sie wartet</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>no wait on this counter</source>
        <translation>keine Wartestelle für diesen Zähler</translation>
    </message>
    <message>
        <source>waits for all</source>
        <translation>wartet auf alle</translation>
    </message>
    <message>
        <source>%1 stay in flight</source>
        <translation>%1 laufen weiter</translation>
    </message>
    <message>
        <source>%1 instructions later, %2</source>
        <translation>%1 Instruktionen später, %2</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::WaitsPage</name>
    <message>
        <source>Wait reasons</source>
        <translation>Wartegründe</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Code around the wait</source>
        <translation>Code um die Wartestelle</translation>
    </message>
    <message>
        <source>Version whose waits are listed</source>
        <translation>Version, deren Wartestellen aufgelistet sind</translation>
    </message>
    <message>
        <source>current</source>
        <translation>aktuell</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>Full drains in the code: %1</source>
        <translation>Volle Leerungen im Code: %1</translation>
    </message>
    <message>
        <source>≈ Runs</source>
        <translation>≈ Läufe</translation>
    </message>
    <message>
        <source>About how many times waves reached waits of this kind in the last run. The estimate comes from how often the CPU executor ran the code around them.</source>
        <translation>Etwa wie oft Waves im letzten Lauf Wartestellen dieser Art erreichten. Die Schätzung beruht darauf, wie oft der CPU-Executor den umgebenden Code ausführte.</translation>
    </message>
    <message>
        <source>The number of wait instructions in the code. Unrolling a loop adds waits, so a higher number is not always worse.</source>
        <translation>Die Zahl der Wartestellen im Code. Das Entrollen einer Schleife fügt Wartestellen hinzu; eine höhere Zahl ist also nicht immer schlechter.</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>Full drains</source>
        <translation>Volle Leerungen</translation>
    </message>
    <message>
        <source>Waits that last until every operation on their counter has finished.</source>
        <translation>Wartestellen, die warten, bis alle Operationen ihres Zählers beendet sind.</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>None: this code never waits for memory</source>
        <translation>Keine: dieser Code wartet nie auf den Speicher</translation>
    </message>
    <message>
        <source>Not collected</source>
        <translation>Nicht erhoben</translation>
    </message>
    <message>
        <source>%1 +%2</source>
        <translation>%1 +%2</translation>
    </message>
    <message>
        <source>full</source>
        <translation>voll</translation>
    </message>
    <message>
        <source>partial</source>
        <translation>partiell</translation>
    </message>
    <message>
        <source>Loops that contain this wait: %1.</source>
        <translation>Schleifen, die diese Wartestelle enthalten: %1.</translation>
    </message>
    <message>
        <source>Every wait, the most frequent first</source>
        <translation>Alle Wartestellen, die häufigste zuerst</translation>
    </message>
    <message>
        <source>Every wait, in the order of the code</source>
        <translation>Alle Wartestellen, in der Reihenfolge des Codes</translation>
    </message>
    <message>
        <source>Waits with the selected reason. Click the reason again to list all waits.</source>
        <translation>Wartestellen mit dem gewählten Grund. Ein weiterer Klick auf den Grund zeigt alle.</translation>
    </message>
    <message>
        <source>Waits are not collected for this target.</source>
        <translation>Für dieses Ziel werden keine Wartestellen erhoben.</translation>
    </message>
    <message>
        <source>This report has no machine code, so its waits cannot be listed.</source>
        <translation>Dieser Bericht hat keinen Maschinencode, daher lassen sich seine Wartestellen nicht auflisten.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Wartestelle</translation>
    </message>
    <message>
        <source>Waits for</source>
        <translation>Wartet auf</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>The number of instructions between this wait and the nearest operation that it waits for. A short distance hides little latency.</source>
        <translation>Die Zahl der Instruktionen zwischen dieser Wartestelle und der nächstgelegenen Operation, auf die sie wartet. Ein kurzer Abstand verdeckt wenig Latenz.</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>About how many times waves reached this wait in the last run.</source>
        <translation>Etwa wie oft Waves diese Wartestelle im letzten Lauf erreichten.</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>How many nested loops contain this wait.</source>
        <translation>Wie viele verschachtelte Schleifen diese Wartestelle enthalten.</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>Leerung</translation>
    </message>
    <message>
        <source>This wait has no line in the source.</source>
        <translation>Diese Wartestelle hat keine Zeile im Quelltext.</translation>
    </message>
    <message>
        <source>Line %1:  %2</source>
        <translation>Zeile %1:  %2</translation>
    </message>
    <message>
        <source>the wait</source>
        <translation>Wartestelle</translation>
    </message>
    <message>
        <source>waited for</source>
        <translation>abgewartet</translation>
    </message>
    <message>
        <source>needs result</source>
        <translation>braucht Ergebnis</translation>
    </message>
    <message>
        <source>… %1 other instructions</source>
        <translation>… %1 weitere Instruktionen</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>Instruktion</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::WelcomePage</name>
    <message>
        <source>Recent files</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>What it shows</source>
        <translation>Was es zeigt</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>New kernel</source>
        <translation>Neuer Kernel</translation>
    </message>
    <message>
        <source>Heddle</source>
        <translation>Heddle</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keine</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>You can also open binaries, ONNX models, GPU traces, event logs and sparse matrices.</source>
        <translation>Sie können auch Binärdateien, ONNX-Modelle, GPU-Traces, Ereignislogs und dünnbesetzte Matrizen öffnen.</translation>
    </message>
    <message>
        <source>Edit a HIP or CUDA kernel, and see at once whether it is still right, whether it is better, and why. No GPU is needed.</source>
        <translation>Bearbeiten Sie einen HIP- oder CUDA-Kernel und sehen Sie sofort, ob er noch stimmt, ob er besser ist und warum. Eine GPU ist nicht nötig.</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::WhatIfPanel</name>
    <message>
        <source>and waits for no other stream</source>
        <translation>und wartet auf keinen anderen Stream</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>The kernel or operator to change</source>
        <translation>Der zu ändernde Kernel oder Operator</translation>
    </message>
    <message>
        <source>How many times as fast</source>
        <translation>Wievielmal so schnell</translation>
    </message>
    <message>
        <source>× as fast</source>
        <translation>× so schnell</translation>
    </message>
    <message>
        <source>Add change</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>behalten</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>Wartestellen</translation>
    </message>
    <message>
        <source>Choose a kernel or an operator, or select an event, to see how long the step would take if that were faster.</source>
        <translation>Wählen Sie einen Kernel, einen Operator oder ein Ereignis, um zu sehen, wie lange der Schritt dauerte, wenn das schneller wäre.</translation>
    </message>
</context>
<context>
    <name>heddle::window::DeviceList</name>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>%1 through %2</source>
        <translation>%1 über %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>heddle::window::DevicesDialog</name>
    <message>
        <source>Remote devices</source>
        <translation>Entfernte Geräte</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Heddle compiles on this machine, and uses the launcher command to start heddle-runner on the other machine. Copy heddle-runner to that machine first. With ssh, log in by key.</source>
        <translation>Heddle kompiliert auf diesem Rechner und startet mit dem Starter-Befehl heddle-runner auf dem anderen Rechner. Kopieren Sie heddle-runner zuerst dorthin. Melden Sie sich bei ssh mit einem Schlüssel an.</translation>
    </message>
    <message>
        <source>ssh HOST, or srun --gpus=1</source>
        <translation>ssh HOST oder srun --gpus=1</translation>
    </message>
    <message>
        <source>The same path as here, or else on the PATH</source>
        <translation>Derselbe Pfad wie hier, sonst im PATH</translation>
    </message>
    <message>
        <source>cuda:1 or hip:1 is the second GPU.</source>
        <translation>cuda:1 oder hip:1 ist die zweite GPU.</translation>
    </message>
    <message>
        <source>Same as the open file</source>
        <translation>Wie die geöffnete Datei</translation>
    </message>
    <message>
        <source>&amp;Connect and find its GPU</source>
        <translation>&amp;Verbinden und GPU suchen</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Launcher</source>
        <translation>&amp;Starter</translation>
    </message>
    <message>
        <source>&amp;Runner path</source>
        <translation>&amp;Runner-Pfad</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation>&amp;Gerät</translation>
    </message>
    <message>
        <source>&amp;Target</source>
        <translation>&amp;Ziel</translation>
    </message>
    <message>
        <source>Remote GPU</source>
        <translation>Entfernte GPU</translation>
    </message>
    <message>
        <source>Enter a launcher first: the command that reaches the other machine, such as ssh HOST.</source>
        <translation>Geben Sie zuerst einen Starter an: den Befehl, der den anderen Rechner erreicht, etwa ssh HOST.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbinde…</translation>
    </message>
    <message>
        <source>Connected.</source>
        <translation>Verbunden.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>heddle::window::Document</name>
    <message>
        <source>As opened</source>
        <translation>Wie geöffnet</translation>
    </message>
    <message>
        <source>compiler</source>
        <translation>Compiler</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>executor</source>
        <translation>Executor</translation>
    </message>
    <message>
        <source>comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>The array that was read is declared here</source>
        <translation>Hier ist das gelesene Array deklariert</translation>
    </message>
    <message>
        <source>the source does not compile.</source>
        <translation>der Quelltext kompiliert nicht.</translation>
    </message>
    <message>
        <source>no kernel is selected.</source>
        <translation>kein Kernel ist ausgewählt.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>The other access in this race</source>
        <translation>Der andere Zugriff dieses Races</translation>
    </message>
    <message>
        <source>With the guessed launch: %1</source>
        <translation>Mit der geratenen Startkonfiguration: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>outputs</source>
        <translation>Ausgaben</translation>
    </message>
</context>
<context>
    <name>heddle::window::FileOpener</name>
    <message>
        <source>%1 holds measured counters. First open the kernel or run result that they belong to, then open this file again.</source>
        <translation>%1 enthält gemessene Zähler. Öffnen Sie zuerst den Kernel oder das Laufergebnis, zu dem sie gehören, und dann erneut diese Datei.</translation>
    </message>
    <message>
        <source>A backup of unsaved edits is damaged and could not be restored. Heddle has kept the backup so that you can copy text from it. Delete it to stop this message. %1</source>
        <translation>Eine Sicherung ungespeicherter Änderungen ist beschädigt und ließ sich nicht wiederherstellen. Heddle hat die Sicherung behalten, damit Sie Text daraus kopieren können. Löschen Sie sie, um diese Meldung abzustellen. %1</translation>
    </message>
    <message>
        <source>Plan of %1</source>
        <translation>Plan von %1</translation>
    </message>
    <message>
        <source>%1 cannot be planned: %2</source>
        <translation>%1 lässt sich nicht planen: %2</translation>
    </message>
    <message>
        <source>Run of %1</source>
        <translation>Lauf von %1</translation>
    </message>
    <message>
        <source>All files (*);;Source (*.hip *.cu *.py *.ptx *.cuh *.cpp *.cc *.cxx *.h *.hpp);;Binaries (*.hsaco *.co *.so *.so.* *.o *.a *.hipfb *.cubin *.fatbin);;Models (*.onnx);;Traces and logs (*.json *.gz *.xes *.csv);;Matrices (*.mtx *.mtx.gz *.npz);;Experiments, results and tables (*.toml *.json *.csv)</source>
        <translation>Alle Dateien (*);;Quelltext (*.hip *.cu *.py *.ptx *.cuh *.cpp *.cc *.cxx *.h *.hpp);;Binärdateien (*.hsaco *.co *.so *.so.* *.o *.a *.hipfb *.cubin *.fatbin);;Modelle (*.onnx);;Traces und Protokolle (*.json *.gz *.xes *.csv);;Matrizen (*.mtx *.mtx.gz *.npz);;Experimente, Ergebnisse und Tabellen (*.toml *.json *.csv)</translation>
    </message>
    <message>
        <source>The launch of this kernel was captured in %1. To open that capture, save your edits and choose the kernel again.</source>
        <translation>Der Start dieses Kernels wurde in %1 aufgezeichnet. Um diese Aufzeichnung zu öffnen, speichern Sie Ihre Änderungen und wählen Sie den Kernel erneut.</translation>
    </message>
</context>
<context>
    <name>heddle::window::FileSaver</name>
    <message>
        <source>The file has changed</source>
        <translation>Die Datei wurde geändert</translation>
    </message>
    <message>
        <source>Another program changed %1 after you opened it. Replace that version with yours?</source>
        <translation>Ein anderes Programm hat %1 geändert, nachdem Sie die Datei geöffnet haben. Jene Fassung durch Ihre ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>%1 is open in Heddle, so it was not replaced. Choose another name.</source>
        <translation>%1 ist in Heddle geöffnet und wurde daher nicht ersetzt. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Save source</source>
        <translation>Quelltext speichern</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Save experiment</source>
        <translation>Experiment speichern</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Die Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>Save the launch of %1 as an experiment?</source>
        <translation>Die Startkonfiguration von %1 als Experiment speichern?</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>%1 is no longer on disk. Save it again?</source>
        <translation>%1 liegt nicht mehr auf dem Datenträger. Erneut speichern?</translation>
    </message>
    <message>
        <source>Save report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>Save comparison</source>
        <translation>Vergleich speichern</translation>
    </message>
    <message>
        <source>Save run result</source>
        <translation>Laufergebnis speichern</translation>
    </message>
    <message>
        <source>Save advice</source>
        <translation>Vorschläge speichern</translation>
    </message>
    <message>
        <source>Save sweep</source>
        <translation>Sweep speichern</translation>
    </message>
    <message>
        <source>Pack a job for heddle-runner</source>
        <translation>Einen Auftrag für heddle-runner packen</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
</context>
<context>
    <name>heddle::window::Guide</name>
    <message>
        <source>Trial of “%1”, compared with the current source</source>
        <translation>Test von „%1“, verglichen mit dem aktuellen Quelltext</translation>
    </message>
</context>
<context>
    <name>heddle::window::MainWindow</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>%1[*] – Heddle</source>
        <translation>%1[*] – Heddle</translation>
    </message>
    <message>
        <source>Heddle[*]</source>
        <translation>Heddle[*]</translation>
    </message>
    <message>
        <source>◌ Working…</source>
        <translation>◌ Arbeite…</translation>
    </message>
    <message>
        <source>◌ Compiling…</source>
        <translation>◌ Kompiliere…</translation>
    </message>
    <message>
        <source>◌ Running…</source>
        <translation>◌ Läuft…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open as baseline</source>
        <translation>Als Basis öffnen</translation>
    </message>
    <message>
        <source>Open as &amp;baseline…</source>
        <translation>Als &amp;Basis öffnen…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>Baseline from &amp;git…</source>
        <translation>Basis aus &amp;git…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+G</source>
        <translation>Ctrl+Shift+G</translation>
    </message>
    <message>
        <source>Open &amp;header</source>
        <translation>&amp;Header öffnen</translation>
    </message>
    <message>
        <source>At the cursor</source>
        <translation>Am Cursor</translation>
    </message>
    <message>
        <source>F2</source>
        <translation>F2</translation>
    </message>
    <message>
        <source>Open re&amp;cent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Reopen the last files</source>
        <translation>Letzte Dateien wieder öffnen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+T</source>
        <translation>Ctrl+Shift+T</translation>
    </message>
    <message>
        <source>Open e&amp;xample</source>
        <translation>Beis&amp;piel öffnen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>Save &amp;experiment as…</source>
        <translation>&amp;Experiment speichern unter…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Save &amp;report…</source>
        <translation>Be&amp;richt speichern…</translation>
    </message>
    <message>
        <source>Save co&amp;mparison…</source>
        <translation>&amp;Vergleich speichern…</translation>
    </message>
    <message>
        <source>Save r&amp;un result…</source>
        <translation>&amp;Laufergebnis speichern…</translation>
    </message>
    <message>
        <source>Save a&amp;dvice…</source>
        <translation>V&amp;orschläge speichern…</translation>
    </message>
    <message>
        <source>Save s&amp;weep…</source>
        <translation>S&amp;weep speichern…</translation>
    </message>
    <message>
        <source>Save wor&amp;kspace…</source>
        <translation>&amp;Arbeitsbereich speichern…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+S</source>
        <translation>Ctrl+Alt+S</translation>
    </message>
    <message>
        <source>Expor&amp;t</source>
        <translation>E&amp;xportieren</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Been&amp;den</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Suchen…</translation>
    </message>
    <message>
        <source>Find &amp;next</source>
        <translation>We&amp;itersuchen</translation>
    </message>
    <message>
        <source>F3</source>
        <translation>F3</translation>
    </message>
    <message>
        <source>Find &amp;previous</source>
        <translation>Rüc&amp;kwärts suchen</translation>
    </message>
    <message>
        <source>Shift+F3</source>
        <translation>Shift+F3</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>&amp;Ersetzen…</translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation>Ctrl+H</translation>
    </message>
    <message>
        <source>&amp;Go to line…</source>
        <translation>&amp;Gehe zu Zeile…</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Go to line</source>
        <translation>Gehe zu Zeile</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>Eins&amp;tellungen…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+P</source>
        <translation>Ctrl+Shift+P</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Overview of all open files</source>
        <translation>Ü&amp;bersicht aller geöffneten Dateien</translation>
    </message>
    <message>
        <source>F10</source>
        <translation>F10</translation>
    </message>
    <message>
        <source>Next file</source>
        <translation>Nächste Datei</translation>
    </message>
    <message>
        <source>Ctrl+PgDown</source>
        <translation>Ctrl+PgDown</translation>
    </message>
    <message>
        <source>Switch between editor and results</source>
        <translation>Zwischen Editor und Ergebnissen wechseln</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>Toggle line &amp;wrapping</source>
        <translation>Zeilen&amp;umbruch ein/aus</translation>
    </message>
    <message>
        <source>Alt+Z</source>
        <translation>Alt+Z</translation>
    </message>
    <message>
        <source>&amp;Larger text</source>
        <translation>&amp;Größere Schrift</translation>
    </message>
    <message>
        <source>&amp;Smaller text</source>
        <translation>&amp;Kleinere Schrift</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>A&amp;usführen</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Stoppen</translation>
    </message>
    <message>
        <source>Shift+F5</source>
        <translation>Shift+F5</translation>
    </message>
    <message>
        <source>P&amp;lan the buffers</source>
        <translation>Puffer p&amp;lanen</translation>
    </message>
    <message>
        <source>F4</source>
        <translation>F4</translation>
    </message>
    <message>
        <source>Show the run as a &amp;trace</source>
        <translation>Lauf als &amp;Trace zeigen</translation>
    </message>
    <message>
        <source>&amp;Pack as a job…</source>
        <translation>Als Auftrag &amp;packen…</translation>
    </message>
    <message>
        <source>Remote &amp;devices…</source>
        <translation>Entfernte &amp;Geräte…</translation>
    </message>
    <message>
        <source>&amp;Flush the GPU&apos;s cache when timing</source>
        <translation>GPU-&amp;Cache bei der Zeitmessung leeren</translation>
    </message>
    <message>
        <source>Dis&amp;patches in a sample…</source>
        <translation>Starts je &amp;Messung…</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>Zeitmessung</translation>
    </message>
    <message>
        <source>Dispatches in each sample (0 lets Heddle choose):</source>
        <translation>Starts je Messung (bei 0 wählt Heddle):</translation>
    </message>
    <message>
        <source>Check the &amp;GPU against the CPU executor</source>
        <translation>GPU gegen den CPU-&amp;Executor prüfen</translation>
    </message>
    <message>
        <source>Set &amp;baseline</source>
        <translation>&amp;Basis setzen</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>&amp;Keep this version</source>
        <translation>Diese &amp;Version behalten</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>&amp;Compile again</source>
        <translation>&amp;Neu kompilieren</translation>
    </message>
    <message>
        <source>F7</source>
        <translation>F7</translation>
    </message>
    <message>
        <source>Compile &amp;options…</source>
        <translation>Compiler&amp;optionen…</translation>
    </message>
    <message>
        <source>Ctrl+,</source>
        <translation>Ctrl+,</translation>
    </message>
    <message>
        <source>Run the kernel and its baseline on equal inputs: compare their outputs and memory profiles, and on a GPU their times (F5)</source>
        <translation>Den Kernel und seine Basis mit gleichen Eingaben ausführen: Ausgaben und Speicherprofile vergleichen, auf einer GPU auch die Zeiten (F5)</translation>
    </message>
    <message>
        <source>Compare further edits with the code as it is now (Ctrl+B)</source>
        <translation>Weitere Änderungen mit dem jetzigen Code vergleichen (Strg+B)</translation>
    </message>
    <message>
        <source>&amp;Guidance</source>
        <translation>Be&amp;ratung</translation>
    </message>
    <message>
        <source>&amp;Next suggestion</source>
        <translation>&amp;Nächster Vorschlag</translation>
    </message>
    <message>
        <source>F8</source>
        <translation>F8</translation>
    </message>
    <message>
        <source>&amp;Previous suggestion</source>
        <translation>&amp;Voriger Vorschlag</translation>
    </message>
    <message>
        <source>Shift+F8</source>
        <translation>Shift+F8</translation>
    </message>
    <message>
        <source>&amp;Try suggestion</source>
        <translation>Vorschlag &amp;testen</translation>
    </message>
    <message>
        <source>F9</source>
        <translation>F9</translation>
    </message>
    <message>
        <source>&amp;Apply suggestion</source>
        <translation>Vorschlag &amp;anwenden</translation>
    </message>
    <message>
        <source>Ctrl+F9</source>
        <translation>Ctrl+F9</translation>
    </message>
    <message>
        <source>Start or stop t&amp;uning</source>
        <translation>T&amp;uning starten oder stoppen</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Tasten</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>&amp;About Heddle</source>
        <translation>Ü&amp;ber Heddle</translation>
    </message>
    <message>
        <source>About Heddle</source>
        <translation>Über Heddle</translation>
    </message>
    <message>
        <source>Heddle %1, a workbench for tuning GPU kernels.

It is free software under the GNU General Public License, version 3 or later.</source>
        <translation>Heddle %1, eine Werkbank zum Tunen von GPU-Kerneln.

Es ist freie Software unter der GNU General Public License, Version 3 oder später.</translation>
    </message>
    <message>
        <source>The translations are model-made.</source>
        <translation>Die Übersetzungen stammen von einem Sprachmodell.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Taste</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Save workspace</source>
        <translation>Arbeitsbereich speichern</translation>
    </message>
    <message>
        <source>Heddle changed the target to match the device. You can try a suggestion or pack a job once the source has compiled for the new target.</source>
        <translation>Heddle hat das Ziel an das Gerät angepasst. Sobald der Quelltext für das neue Ziel kompiliert ist, können Sie einen Vorschlag testen oder einen Auftrag packen.</translation>
    </message>
    <message>
        <source>Search e&amp;very workgroup for races</source>
        <translation>&amp;Alle Workgroups nach Races durchsuchen</translation>
    </message>
    <message>
        <source>Toggle side by side in the whole window</source>
        <translation>Nebeneinander im ganzen Fenster ein/aus</translation>
    </message>
    <message>
        <source>F11</source>
        <translation>F11</translation>
    </message>
    <message>
        <source>&amp;Kernels and versions</source>
        <translation>&amp;Kernel und Versionen</translation>
    </message>
    <message>
        <source>Program %1</source>
        <translation>Programm %1</translation>
    </message>
    <message>
        <source>Run pr&amp;ogram…</source>
        <translation>Progra&amp;mm ausführen…</translation>
    </message>
    <message>
        <source>Ctrl+F5</source>
        <translation>Ctrl+F5</translation>
    </message>
    <message>
        <source>Build and run the whole program, to get each kernel&apos;s real launch and data</source>
        <translation>Das ganze Programm bauen und ausführen, um die echte Startkonfiguration und die Daten jedes Kernels zu erhalten</translation>
    </message>
    <message>
        <source>Predict on &amp;every GPU</source>
        <translation>Für &amp;jede GPU vorhersagen</translation>
    </message>
    <message>
        <source>GPUs for %1</source>
        <translation>GPUs für %1</translation>
    </message>
    <message>
        <source>Open &amp;folder…</source>
        <translation>Or&amp;dner öffnen…</translation>
    </message>
    <message>
        <source>Open a folder, such as Triton&apos;s cache</source>
        <translation>Einen Ordner öffnen, etwa Tritons Cache</translation>
    </message>
</context>
<context>
    <name>heddle::window::MatrixPane</name>
    <message>
        <source>Formats</source>
        <translation>Formate</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lese…</translation>
    </message>
    <message>
        <source>Timing each format…</source>
        <translation>Messe jedes Format…</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Gestoppt.</translation>
    </message>
    <message>
        <source>Read it again</source>
        <translation>Erneut lesen</translation>
    </message>
</context>
<context>
    <name>heddle::window::OpenFiles</name>
    <message>
        <source>Open files</source>
        <translation>Geöffnete Dateien</translation>
    </message>
    <message>
        <source>No open file contains the kernel %1. Open its source or its binary, and try again.</source>
        <translation>Keine geöffnete Datei enthält den Kernel %1. Öffnen Sie seinen Quelltext oder seine Binärdatei und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 (deleted)</source>
        <translation>%1 (gelöscht)</translation>
    </message>
</context>
<context>
    <name>heddle::window::OrderPane</name>
    <message>
        <source>Columns…</source>
        <translation>Spalten…</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>Trace</translation>
    </message>
    <message>
        <source>How to split the events into traces</source>
        <translation>Wie die Ereignisse in Traces geteilt werden</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lese…</translation>
    </message>
    <message>
        <source>A trace for each device</source>
        <translation>Ein Trace je Gerät</translation>
    </message>
    <message>
        <source>For each %1</source>
        <translation>Je %1</translation>
    </message>
    <message>
        <source>The order of events was worked out on the CPU instead, because %1.</source>
        <translation>Die Ordnung der Ereignisse wurde stattdessen auf der CPU ermittelt. Grund: %1.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Working out the order of events on the device…</source>
        <translation>Ermittle die Ordnung der Ereignisse auf dem Gerät…</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Gestoppt.</translation>
    </message>
    <message>
        <source>Read it again</source>
        <translation>Erneut lesen</translation>
    </message>
    <message>
        <source>Partial orders</source>
        <translation>Halbordnungen</translation>
    </message>
    <message>
        <source>Timeline and graph as SVG</source>
        <translation>Zeitleiste und Graph als SVG</translation>
    </message>
    <message>
        <source>Timeline and graph as PNG</source>
        <translation>Zeitleiste und Graph als PNG</translation>
    </message>
    <message>
        <source>Graph as DOT</source>
        <translation>Graph als DOT</translation>
    </message>
    <message>
        <source>Comparison of traces</source>
        <translation>Vergleich der Traces</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
</context>
<context>
    <name>heddle::window::OverviewKeeper</name>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>%1 is not open, and was not found on this machine.</source>
        <translation>%1 ist nicht geöffnet und wurde auf diesem Rechner nicht gefunden.</translation>
    </message>
</context>
<context>
    <name>heddle::window::OverviewPane</name>
    <message>
        <source>Whether matrix formats are chosen for speed or for memory</source>
        <translation>Ob Matrixformate nach Geschwindigkeit oder nach Speicherbedarf gewählt werden</translation>
    </message>
    <message>
        <source>Fastest formats</source>
        <translation>Schnellste Formate</translation>
    </message>
    <message>
        <source>Smallest formats</source>
        <translation>Kleinste Formate</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>Analysiere…</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Gestoppt.</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
</context>
<context>
    <name>heddle::window::PlanPane</name>
    <message>
        <source>Totals</source>
        <translation>Summen</translation>
    </message>
    <message>
        <source>Search for a smaller arena</source>
        <translation>Kleinere Arena suchen</translation>
    </message>
    <message>
        <source>Search for up to a minute for a plan that fits the budget. With no budget, search for the smallest plan. Stop keeps the best plan found so far.</source>
        <translation>Sucht bis zu eine Minute lang einen Plan, der ins Budget passt. Ohne Budget wird der kleinste Plan gesucht. „Stopp“ behält den bisher besten Plan.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>%1. The figures shown are from the previous plan.</source>
        <translation>%1. Die gezeigten Zahlen stammen vom vorigen Plan.</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Comparison of plans</source>
        <translation>Vergleich der Pläne</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Running the chain of kernels with its buffers in the arena…</source>
        <translation>Die Kernel-Kette läuft mit ihren Puffern in der Arena…</translation>
    </message>
</context>
<context>
    <name>heddle::window::PredictionsPane</name>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>Predicting for each GPU…</source>
        <translation>Vorhersage für jede GPU…</translation>
    </message>
    <message>
        <source>Predicted times</source>
        <translation>Vorhergesagte Zeiten</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Gestoppt.</translation>
    </message>
</context>
<context>
    <name>heddle::window::ProgramPane</name>
    <message>
        <source>Small sizes finish sooner</source>
        <translation>Kleine Größen sind schneller fertig</translation>
    </message>
    <message>
        <source>Such as kernels.cu -I../common</source>
        <translation>Etwa kernels.cu -I../common</translation>
    </message>
    <message>
        <source>Default for the runtime</source>
        <translation>Vorgabe der Runtime</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>Other files and flags</source>
        <translation>Weitere Dateien und Flags</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Run builds the saved version of %1 and runs it on this machine. Its kernels run on the CPU executor, with all checks on.</source>
        <translation>„Ausführen“ baut die gespeicherte Fassung von %1 und startet sie auf diesem Rechner. Die Kernel laufen mit allen Prüfungen auf dem CPU-Executor.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Gestoppt.</translation>
    </message>
    <message>
        <source>The program could not be built or started.</source>
        <translation>Das Programm ließ sich nicht bauen oder starten.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>No launch of %1 was captured, so the kernel cannot be opened with its data.</source>
        <translation>Kein Start von %1 wurde aufgezeichnet; der Kernel lässt sich daher nicht mit seinen Daten öffnen.</translation>
    </message>
    <message>
        <source>The program&apos;s result</source>
        <translation>Das Ergebnis des Programms</translation>
    </message>
    <message>
        <source>Run starts the saved version of %1 with your Python. Its Triton kernels run on the CPU executor, with all checks on.</source>
        <translation>„Ausführen“ startet die gespeicherte Fassung von %1 mit Ihrem Python. Die Triton-Kernel laufen mit allen Prüfungen auf dem CPU-Executor.</translation>
    </message>
    <message>
        <source>These fields were filled in from the capture. Check them before you run the program on this machine.</source>
        <translation>Diese Felder wurden aus der Aufzeichnung übernommen. Prüfen Sie sie, bevor Sie das Programm auf diesem Rechner ausführen.</translation>
    </message>
</context>
<context>
    <name>heddle::window::ProgressBanner</name>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
</context>
<context>
    <name>heddle::window::ProjectFiles</name>
    <message>
        <source>The suggestion was tried on the saved version of this header. Save your changes, then try the suggestion again.</source>
        <translation>Der Vorschlag wurde an der gespeicherten Fassung dieses Headers getestet. Speichern Sie Ihre Änderungen und testen Sie den Vorschlag erneut.</translation>
    </message>
    <message>
        <source>The edit has been applied to this header. Save the header to compile with the edit.</source>
        <translation>Die Änderung wurde auf diesen Header angewendet. Speichern Sie den Header, um mit der Änderung zu kompilieren.</translation>
    </message>
    <message>
        <source>Put the cursor on an #include.</source>
        <translation>Setzen Sie den Cursor auf ein #include.</translation>
    </message>
    <message>
        <source>%1 is not one of your own headers.</source>
        <translation>%1 ist keiner Ihrer eigenen Header.</translation>
    </message>
    <message>
        <source>Baseline from git</source>
        <translation>Basis aus git</translation>
    </message>
    <message>
        <source>Choose a commit, or type a revision such as main or HEAD~1:</source>
        <translation>Wählen Sie einen Commit, oder geben Sie eine Revision wie main oder HEAD~1 ein:</translation>
    </message>
</context>
<context>
    <name>heddle::window::Rail</name>
    <message>
        <source>Kernels</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 spills</source>
        <translation>%1 Spills</translation>
    </message>
    <message>
        <source>%1 VGPRs</source>
        <translation>%1 VGPRs</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>%1 is the baseline.</source>
        <translation>%1 ist die Basis.</translation>
    </message>
    <message>
        <source>Click to make %1 the baseline.</source>
        <translation>Klicken, um %1 zur Basis zu machen.</translation>
    </message>
    <message>
        <source>Make it the &amp;baseline</source>
        <translation>Zur &amp;Basis machen</translation>
    </message>
    <message>
        <source>&amp;Restore its text</source>
        <translation>Text &amp;wiederherstellen</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Rename version</source>
        <translation>Version umbenennen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
</context>
<context>
    <name>heddle::window::ResultPages</name>
    <message>
        <source>Resources</source>
        <translation>Ressourcen</translation>
    </message>
    <message>
        <source>Ctrl+1</source>
        <translation>Ctrl+1</translation>
    </message>
    <message>
        <source>Waits</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Ctrl+2</source>
        <translation>Ctrl+2</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>Ctrl+3</source>
        <translation>Ctrl+3</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>Register</translation>
    </message>
    <message>
        <source>Alt+1</source>
        <translation>Alt+1</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>Alt+2</source>
        <translation>Alt+2</translation>
    </message>
    <message>
        <source>Source alone, side by side</source>
        <translation>Nur Quelltext, nebeneinander</translation>
    </message>
    <message>
        <source>Ctrl+4</source>
        <translation>Ctrl+4</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Ctrl+5</source>
        <translation>Ctrl+5</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Alt+3</source>
        <translation>Alt+3</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>Expansions</source>
        <translation>Expansionen</translation>
    </message>
    <message>
        <source>Alt+4</source>
        <translation>Alt+4</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Ctrl+6</source>
        <translation>Ctrl+6</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>Zeitmessung</translation>
    </message>
    <message>
        <source>Ctrl+7</source>
        <translation>Ctrl+7</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Startparameter</translation>
    </message>
    <message>
        <source>Ctrl+8</source>
        <translation>Ctrl+8</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Ctrl+9</source>
        <translation>Ctrl+9</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Tuning</translation>
    </message>
    <message>
        <source>Alt+5</source>
        <translation>Alt+5</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>Alt+6</source>
        <translation>Alt+6</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Experiment</translation>
    </message>
    <message>
        <source>TTGIR</source>
        <translation>TTGIR</translation>
    </message>
    <message>
        <source>Alt+7</source>
        <translation>Alt+7</translation>
    </message>
</context>
<context>
    <name>heddle::window::ResultsPane</name>
    <message>
        <source>The launch settings appear here once a kernel has compiled and is selected.</source>
        <translation>Die Startkonfiguration erscheint hier, sobald ein Kernel kompiliert und ausgewählt ist.</translation>
    </message>
    <message>
        <source>Only source can be run.</source>
        <translation>Nur Quelltext lässt sich ausführen.</translation>
    </message>
    <message>
        <source>A run of %1 for %2</source>
        <translation>Ein Lauf von %1 für %2</translation>
    </message>
    <message>
        <source>A sweep of %1 for %2</source>
        <translation>Ein Sweep von %1 für %2</translation>
    </message>
    <message>
        <source>Compiling… The first compile takes longer, because it also prepares the headers.</source>
        <translation>Kompiliere… Das erste Mal dauert länger, weil auch die Header vorbereitet werden.</translation>
    </message>
    <message>
        <source>No kernel to show</source>
        <translation>Kein Kernel zu zeigen</translation>
    </message>
    <message>
        <source>%1, against the baseline “%2”</source>
        <translation>%1, verglichen mit der Basis „%2“</translation>
    </message>
    <message>
        <source>The source does not compile. These figures are from the last version that compiled.</source>
        <translation>Der Quelltext kompiliert nicht. Diese Zahlen stammen von der letzten Version, die sich kompilieren ließ.</translation>
    </message>
    <message>
        <source>The source does not compile. The errors are under Problems.</source>
        <translation>Der Quelltext kompiliert nicht. Die Fehler stehen unter „Probleme“.</translation>
    </message>
    <message>
        <source>This version was not compared with the baseline, because the two differ in %1.</source>
        <translation>Diese Version wurde nicht mit der Basis verglichen, denn die beiden unterscheiden sich in: %1.</translation>
    </message>
    <message>
        <source>Compare anyway</source>
        <translation>Trotzdem vergleichen</translation>
    </message>
    <message>
        <source>Take care: this comparison is not like for like. The two versions differ in %1.</source>
        <translation>Vorsicht: Die beiden Versionen sind nur bedingt vergleichbar. Sie unterscheiden sich in: %1.</translation>
    </message>
    <message>
        <source>Heddle could not check that these match the baseline, because they were not recorded: %1.</source>
        <translation>Heddle konnte nicht prüfen, ob diese Angaben zur Basis passen, weil sie nicht aufgezeichnet wurden: %1.</translation>
    </message>
    <message>
        <source>Before a suggestion</source>
        <translation>Vor einem Vorschlag</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>Wird kompiliert…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lese…</translation>
    </message>
    <message>
        <source>Guessing a launch…</source>
        <translation>Start wird geraten…</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Läuft…</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>%1, against %2 of the baseline “%3”</source>
        <translation>%1, verglichen mit %2 der Basis „%3“</translation>
    </message>
    <message>
        <source>%1. Your edits will be compared with the baseline “%2”.</source>
        <translation>%1. Ihre Änderungen werden mit der Basis „%2“ verglichen.</translation>
    </message>
    <message>
        <source>This Python file has not been compiled yet. Use the button above the editor to compile it.</source>
        <translation>Diese Python-Datei ist noch nicht kompiliert. Kompilieren Sie sie mit der Schaltfläche über dem Editor.</translation>
    </message>
</context>
<context>
    <name>heddle::window::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Chosen for each target</source>
        <translation>Je Ziel gewählt</translation>
    </message>
    <message>
        <source>Enter rocm, llvm, or the path to a ROCm installation, a CUDA toolkit or clang</source>
        <translation>Geben Sie rocm, llvm oder den Pfad zu einer ROCm-Installation, einem CUDA-Toolkit oder clang an</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Systemeinstellung</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Remote &amp;devices…</source>
        <translation>Entfernte &amp;Geräte…</translation>
    </message>
    <message>
        <source>&amp;Toolchain</source>
        <translation>&amp;Toolchain</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>&amp;Farben</translation>
    </message>
    <message>
        <source>The language changes at the next start. The translations are model-made.</source>
        <translation>Die Sprache wechselt beim nächsten Start. Die Übersetzungen stammen von einem Sprachmodell.</translation>
    </message>
    <message>
        <source>The Python on the PATH</source>
        <translation>Das Python im PATH</translation>
    </message>
    <message>
        <source>The Python interpreter that has Triton and PyTorch installed. Only Triton kernels need Python.</source>
        <translation>Der Python-Interpreter, für den Triton und PyTorch installiert sind. Nur Triton-Kernel brauchen Python.</translation>
    </message>
    <message>
        <source>&amp;Python</source>
        <translation>&amp;Python</translation>
    </message>
</context>
<context>
    <name>heddle::window::SourcePane</name>
    <message>
        <source>This is a header of %1. Saving the header compiles that file again.</source>
        <translation>Dies ist ein Header von %1. Beim Speichern des Headers wird jene Datei neu kompiliert.</translation>
    </message>
    <message>
        <source>This is a source file of %1. It may have changed since the build.</source>
        <translation>Dies ist eine Quelldatei von %1. Sie kann sich seit dem Build geändert haben.</translation>
    </message>
    <message>
        <source>This is a saved result. You can read it, but not edit it.</source>
        <translation>Dies ist ein gespeichertes Ergebnis. Sie können es lesen, aber nicht bearbeiten.</translation>
    </message>
    <message>
        <source>This is a saved report. You can read it, but not edit it.</source>
        <translation>Dies ist ein gespeicherter Bericht. Sie können ihn lesen, aber nicht bearbeiten.</translation>
    </message>
    <message>
        <source>This is %1, with code for:</source>
        <translation>Dies ist %1, mit Code für:</translation>
    </message>
    <message>
        <source>Made by: %1</source>
        <translation>Erzeugt von: %1</translation>
    </message>
    <message>
        <source>Choose a kernel under Kernels. To compare two builds, open the other build with File &gt; Open as baseline.</source>
        <translation>Wählen Sie unter „Kernel“ einen Kernel. Um zwei Builds zu vergleichen, öffnen Sie den anderen Build mit Datei &gt; Als Basis öffnen.</translation>
    </message>
    <message>
        <source>If the binary has debug information and its source is on this machine, click an instruction to open the source.</source>
        <translation>Wenn die Binärdatei Debug-Informationen hat und ihr Quelltext auf diesem Rechner liegt, öffnet ein Klick auf eine Instruktion den Quelltext.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Another program changed this file, and you have edits that are not saved.</source>
        <translation>Ein anderes Programm hat diese Datei geändert, und Sie haben ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>Load from disk</source>
        <translation>Datei neu laden</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>Reloaded</source>
        <translation>Neu geladen</translation>
    </message>
    <message>
        <source>Another program changed the experiment file, and you have changed the launch here.</source>
        <translation>Ein anderes Programm hat die Experimentdatei geändert, und Sie haben hier die Startkonfiguration geändert.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Heddle closed unexpectedly. These are your unsaved edits; Undo goes back to the saved file.</source>
        <translation>Heddle wurde unerwartet beendet. Dies sind Ihre ungespeicherten Änderungen; Rückgängig führt zur gespeicherten Datei.</translation>
    </message>
    <message>
        <source>This file was deleted or moved. Save to keep its text.</source>
        <translation>Diese Datei wurde gelöscht oder verschoben. Speichern Sie, um ihren Text zu behalten.</translation>
    </message>
    <message>
        <source>This file is not UTF-8. Its original bytes are unchanged, but the characters that you added from outside Latin-1 are saved as UTF-8.</source>
        <translation>Diese Datei ist nicht in UTF-8 kodiert. Ihre ursprünglichen Bytes bleiben unverändert, aber hinzugefügte Zeichen außerhalb von Latin-1 werden als UTF-8 gespeichert.</translation>
    </message>
    <message>
        <source>Suggestion: %1</source>
        <translation>Vorschlag: %1</translation>
    </message>
    <message>
        <source>This kernel is from Triton&apos;s cache, and runs as it was compiled. To edit the kernel, open its Python script and run the script.</source>
        <translation>Dieser Kernel stammt aus Tritons Cache und läuft so, wie er kompiliert wurde. Um ihn zu bearbeiten, öffnen Sie sein Python-Skript und führen Sie das Skript aus.</translation>
    </message>
    <message>
        <source>Heddle has to run this script to learn the types and constants of its Triton kernels. No GPU is needed.</source>
        <translation>Heddle muss dieses Skript ausführen, um die Typen und Konstanten seiner Triton-Kernel zu erfahren. Eine GPU ist nicht nötig.</translation>
    </message>
    <message>
        <source>Run the script</source>
        <translation>Skript ausführen</translation>
    </message>
    <message>
        <source>To compile your edits, Heddle has to run Python code from this file. Allow this only if you trust the file.</source>
        <translation>Um Ihre Änderungen zu kompilieren, muss Heddle Python-Code aus dieser Datei ausführen. Erlauben Sie das nur, wenn Sie der Datei vertrauen.</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Erlauben</translation>
    </message>
    <message>
        <source>%1 has its own folder in Triton&apos;s cache. Open that folder to run the kernel.</source>
        <translation>%1 hat einen eigenen Ordner in Tritons Cache. Öffnen Sie diesen Ordner, um den Kernel auszuführen.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Öffnen</translation>
    </message>
</context>
<context>
    <name>heddle::window::StudyPane</name>
    <message>
        <source>%1 as CSV</source>
        <translation>%1 als CSV</translation>
    </message>
    <message>
        <source>%1 as Markdown</source>
        <translation>%1 als Markdown</translation>
    </message>
    <message>
        <source>%1 as HTML</source>
        <translation>%1 als HTML</translation>
    </message>
</context>
<context>
    <name>heddle::window::Sweeper</name>
    <message>
        <source>Two candidates of the sweep</source>
        <translation>Zwei Kandidaten des Sweeps</translation>
    </message>
    <message>
        <source>Before: %1
After: %2</source>
        <translation>Vorher: %1
Nachher: %2</translation>
    </message>
    <message>
        <source>The two candidates could not be run: %1</source>
        <translation>Die beiden Kandidaten ließen sich nicht ausführen: %1</translation>
    </message>
</context>
<context>
    <name>heddle::window::VariantKeeper</name>
    <message>
        <source>Running %1 variants on equal inputs… %2</source>
        <translation>%1 Varianten laufen mit gleichen Eingaben… %2</translation>
    </message>
    <message>
        <source>Waiting until the kernel has been compiled and checked…</source>
        <translation>Warte, bis der Kernel kompiliert und geprüft ist…</translation>
    </message>
    <message>
        <source>The selected kernel has no variants. Variants are kernels of one file that have the same parameter names, or the same name apart from digits.</source>
        <translation>Der gewählte Kernel hat keine Varianten. Varianten sind Kernel einer Datei mit denselben Parameternamen oder mit bis auf Ziffern gleichem Namen.</translation>
    </message>
    <message>
        <source>%1, against %2</source>
        <translation>%1, verglichen mit %2</translation>
    </message>
    <message>
        <source>Two variants: %1.</source>
        <translation>Zwei Varianten: %1.</translation>
    </message>
</context>
<context>
    <name>heddle::window::WaitsPane</name>
    <message>
        <source>Compare with a prediction…</source>
        <translation>Mit Vorhersage vergleichen…</translation>
    </message>
    <message>
        <source>Choose a saved prediction or run result of the same kernel.</source>
        <translation>Wählen Sie eine gespeicherte Vorhersage oder ein Laufergebnis desselben Kernels.</translation>
    </message>
    <message>
        <source>Measured waits</source>
        <translation>Gemessene Wartezeiten</translation>
    </message>
    <message>
        <source>Open a prediction</source>
        <translation>Eine Vorhersage öffnen</translation>
    </message>
</context>
<context>
    <name>heddle::window::WorkbenchBar</name>
    <message>
        <source>Workbench</source>
        <translation>Werkbank</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>The GPU to compile for</source>
        <translation>Die GPU, für die kompiliert wird</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Where kernels run</source>
        <translation>Wo Kernel laufen</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>The kernel to show and to run</source>
        <translation>Der Kernel, der gezeigt und ausgeführt wird</translation>
    </message>
    <message>
        <source>against</source>
        <translation>gegen</translation>
    </message>
    <message>
        <source>The kernel of the baseline to compare with</source>
        <translation>Der Kernel der Basis, mit dem verglichen wird</translation>
    </message>
    <message>
        <source>Instantiate a template…</source>
        <translation>Template instanziieren…</translation>
    </message>
    <message>
        <source>the same name</source>
        <translation>gleicher Name</translation>
    </message>
    <message>
        <source>Remote devices…</source>
        <translation>Entfernte Geräte…</translation>
    </message>
    <message>
        <source>Instantiate a template</source>
        <translation>Template instanziieren</translation>
    </message>
    <message>
        <source>The kernel with its template arguments, such as gemm&lt;32&gt;:</source>
        <translation>Der Kernel mit seinen Template-Argumenten, etwa gemm&lt;32&gt;:</translation>
    </message>
    <message>
        <source>A called function…</source>
        <translation>Aufgerufene Funktion…</translation>
    </message>
    <message>
        <source>Called function</source>
        <translation>Aufgerufene Funktion</translation>
    </message>
    <message>
        <source>Show the machine code and waits of:</source>
        <translation>Maschinencode und Wartestellen anzeigen von:</translation>
    </message>
    <message>
        <source>Edit the launch and its inputs (Ctrl+8)</source>
        <translation>Die Startkonfiguration und ihre Eingaben bearbeiten (Strg+8)</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Startparameter</translation>
    </message>
</context>
</TS>
