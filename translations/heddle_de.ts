<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>CounterWords</name>
    <message>
        <source>A digest of the dispatches, which stays the same when buffers move.</source>
        <translation>Ein Digest der Dispatches, der gleich bleibt, wenn Puffer umziehen.</translation>
    </message>
    <message>
        <source>A digest of the device, its driver and its limits.</source>
        <translation>Ein Digest des Geräts, seines Treibers und seiner Grenzen.</translation>
    </message>
    <message>
        <source>Steps that run, after fusion and without views.</source>
        <translation>Schritte, die laufen, nach der Fusion und ohne Sichten.</translation>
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
        <translation>Vorwärtsoperationen, auf die der Rückwärtslauf verweist.</translation>
    </message>
    <message>
        <source>Forward operations whose backward operations are all there.</source>
        <translation>Vorwärtsoperationen, deren Rückwärtsoperationen alle vorhanden sind.</translation>
    </message>
    <message>
        <source>Operations of the backward pass.</source>
        <translation>Operationen des Rückwärtslaufs.</translation>
    </message>
    <message>
        <source>Steps that come from an operation of the graph.</source>
        <translation>Schritte, die aus einer Operation des Graphen stammen.</translation>
    </message>
    <message>
        <source>Steps that come from no operation, such as bare dispatches.</source>
        <translation>Schritte ohne zugehörige Operation, etwa bloße Dispatches.</translation>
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
        <source>A digest of the operators and shapes, whatever their names.</source>
        <translation>Ein Digest der Operatoren und Formen, unabhängig von den Namen.</translation>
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
        <source>Groups that those operations fall into, single ones included.</source>
        <translation>Gruppen, in die diese Operationen fallen, auch einzelne.</translation>
    </message>
    <message>
        <source>Groups that match a fusion pattern, whether fused or not.</source>
        <translation>Gruppen, die zu einem Fusionsmuster passen, ob fusioniert oder nicht.</translation>
    </message>
    <message>
        <source>Groups that match no pattern.</source>
        <translation>Gruppen, die zu keinem Muster passen.</translation>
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
        <source>Buffers before any share their bytes.</source>
        <translation>Puffer, bevor sich welche ihre Bytes teilen.</translation>
    </message>
    <message>
        <source>Separate pieces of storage that remain after sharing.</source>
        <translation>Getrennte Speicherstücke, die nach dem Teilen bleiben.</translation>
    </message>
    <message>
        <source>Inputs that a replay can be given anew.</source>
        <translation>Eingaben, die eine Wiederholung neu erhalten kann.</translation>
    </message>
    <message>
        <source>Temporary buffers that keep their addresses in every replay.</source>
        <translation>Temporäre Puffer, die in jeder Wiederholung ihre Adresse behalten.</translation>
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
        <source>Refused fusions, and one more if sharing failed in the run.</source>
        <translation>Abgelehnte Fusionen, und eins mehr, wenn das Teilen im Lauf scheiterte.</translation>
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
        <source>The file declares no dependencies, so all order is only observed.</source>
        <translation>Die Datei nennt keine Abhängigkeiten; jede Ordnung ist nur beobachtet.</translation>
    </message>
    <message>
        <source>Critical path (amber) %1.</source>
        <translation>Kritischer Pfad (gelb) %1.</translation>
    </message>
    <message>
        <source>Overlapping on one stream (red): %1.</source>
        <translation>Überlappend auf einem Stream (rot): %1.</translation>
    </message>
    <message>
        <source>Declared edges contradict the clock, in a cycle of %1 events (red).</source>
        <translation>Deklarierte Kanten widersprechen der Uhr, in einem Zyklus aus %1 Ereignissen (rot).</translation>
    </message>
    <message>
        <source>Takes %1, from %2.</source>
        <translation>Dauert %1, ab %2.</translation>
    </message>
    <message>
        <source>%1 was called %2 before.</source>
        <translation>%1 wurde %2 zuvor aufgerufen.</translation>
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
        <source>It overlaps another on its stream.</source>
        <translation>Es überlappt ein anderes auf seinem Stream.</translation>
    </message>
    <message>
        <source>chain of %1, %2</source>
        <translation>Kette aus %1, %2</translation>
    </message>
    <message>
        <source>%1 turns of %2, %3</source>
        <translation>%1 Runden zu %2, %3</translation>
    </message>
    <message>
        <source>group of %1, %2</source>
        <translation>Gruppe aus %1, %2</translation>
    </message>
    <message>
        <source>The host: it spent %1 in %2</source>
        <translation>Der Host: er verbrachte %1 in %2</translation>
    </message>
    <message>
        <source>The host: it called %1 only after %2</source>
        <translation>Der Host: er rief %1 erst nach %2 auf</translation>
    </message>
    <message>
        <source>An event of %1</source>
        <translation>Ein Ereignis von %1</translation>
    </message>
    <message>
        <source>Launched in time: the device, or an undeclared event</source>
        <translation>Rechtzeitig gestartet: das Gerät oder ein nicht deklariertes Ereignis</translation>
    </message>
    <message>
        <source>Unknown: the file has no launch for it</source>
        <translation>Unbekannt: die Datei enthält keinen Start dafür</translation>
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
        <source>The waits between streams are not in the file, so it may be longer, and slack is unknown.</source>
        <translation>Die Wartebeziehungen zwischen Streams stehen nicht in der Datei, daher kann er länger sein, und der Puffer ist unbekannt.</translation>
    </message>
    <message>
        <source>The file says %1, which cannot be true: later events of its stream had ended by then.</source>
        <translation>Die Datei nennt %1, was nicht stimmen kann: Spätere Ereignisse desselben Streams hatten bis dahin geendet.</translation>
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
        <source>One allocation for the inputs, outputs and all that lies between. It holds no weights.</source>
        <translation>Eine Allokation für Eingaben, Ausgaben und alles dazwischen. Sie enthält keine Gewichte.</translation>
    </message>
    <message>
        <source>Lower bound</source>
        <translation>Untere Schranke</translation>
    </message>
    <message>
        <source>The most bytes that are live at one step.</source>
        <translation>Die meisten Bytes, die in einem Schritt leben.</translation>
    </message>
    <message>
        <source>Aligned lower bound</source>
        <translation>Ausgerichtete untere Schranke</translation>
    </message>
    <message>
        <source>The same, with the padding that alignment needs.</source>
        <translation>Dasselbe, mit dem Füllraum für die Ausrichtung.</translation>
    </message>
    <message>
        <source>Placed largest first</source>
        <translation>Größte zuerst platziert</translation>
    </message>
    <message>
        <source>The arena that the usual greedy rule gives.</source>
        <translation>Die Arena nach der üblichen Greedy-Regel.</translation>
    </message>
    <message>
        <source>With nothing shared</source>
        <translation>Ohne Teilen</translation>
    </message>
    <message>
        <source>Every buffer in an allocation of its own.</source>
        <translation>Jeder Puffer in einer eigenen Allokation.</translation>
    </message>
    <message>
        <source>Potential alias savings</source>
        <translation>Mögliche Alias-Ersparnis</translation>
    </message>
    <message>
        <source>What the plan saves by letting buffers that are never live together share bytes.</source>
        <translation>Was der Plan spart, indem nie zugleich lebende Puffer Bytes teilen.</translation>
    </message>
    <message>
        <source>Saved by views</source>
        <translation>Durch Sichten gespart</translation>
    </message>
    <message>
        <source>Reshapes and slices that need no storage of their own.</source>
        <translation>Umformungen und Ausschnitte ohne eigenen Speicher.</translation>
    </message>
    <message>
        <source>Saved by fusion</source>
        <translation>Durch Fusion gespart</translation>
    </message>
    <message>
        <source>The tensors that never leave a fused step, added up.</source>
        <translation>Die Summe der Tensoren, die keinen fusionierten Schritt verlassen.</translation>
    </message>
    <message>
        <source>Weights, apart</source>
        <translation>Gewichte, getrennt</translation>
    </message>
    <message>
        <source>Parameters and constants, which lie outside the arena.</source>
        <translation>Parameter und Konstanten, die außerhalb der Arena liegen.</translation>
    </message>
    <message>
        <source>Their gradients, apart</source>
        <translation>Ihre Gradienten, getrennt</translation>
    </message>
    <message>
        <source>These lie outside the arena too.</source>
        <translation>Auch diese liegen außerhalb der Arena.</translation>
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
        <source>Matmuls of one input</source>
        <translation>Matmuls einer Eingabe</translation>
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
        <source>Adds more than a vector</source>
        <translation>Addiert mehr als einen Vektor</translation>
    </message>
    <message>
        <source>Activation has no epilogue</source>
        <translation>Aktivierung ohne Epilog</translation>
    </message>
    <message>
        <source>Different inputs</source>
        <translation>Verschiedene Eingaben</translation>
    </message>
    <message>
        <source>Operand is no weight</source>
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
        <source>Not fused as %1, which costs %2 of traffic: %3.
%4</source>
        <translation>Nicht als %1 fusioniert, was %2 Datenverkehr kostet: %3.
%4</translation>
    </message>
    <message>
        <source>The arena takes %1, and no smaller one exists for this order of steps.</source>
        <translation>Die Arena belegt %1; für diese Schrittfolge gibt es keine kleinere.</translation>
    </message>
    <message>
        <source>The arena takes %1.</source>
        <translation>Die Arena belegt %1.</translation>
    </message>
    <message>
        <source>It fits in %1.</source>
        <translation>Sie passt in %1.</translation>
    </message>
    <message>
        <source>It does not fit in %1.</source>
        <translation>Sie passt nicht in %1.</translation>
    </message>
    <message>
        <source>Whether it fits in %1 is undecided.</source>
        <translation>Ob sie in %1 passt, ist offen.</translation>
    </message>
    <message>
        <source>It ran from the arena on %1, with the outputs of the unshared run.</source>
        <translation>Der Lauf aus der Arena auf %1 lieferte die Ausgaben des Laufs ohne Teilen.</translation>
    </message>
    <message>
        <source>Materialised savings</source>
        <translation>Erzielte Ersparnis</translation>
    </message>
    <message>
        <source>What a real run from the arena saved. Only a chain of kernels can run.</source>
        <translation>Was ein echter Lauf aus der Arena sparte. Nur eine Kernel-Kette kann laufen.</translation>
    </message>
    <message>
        <source>Barriers from the data</source>
        <translation>Barrieren durch die Daten</translation>
    </message>
    <message>
        <source>Times that a step must wait for an earlier one&apos;s use of a buffer.</source>
        <translation>Wie oft ein Schritt warten muss, bis ein früherer mit einem Puffer fertig ist.</translation>
    </message>
    <message>
        <source>Added by aliasing</source>
        <translation>Durch Aliasing hinzugekommen</translation>
    </message>
    <message>
        <source>Further ones, where a step writes over bytes that another buffer had.</source>
        <translation>Weitere, wo ein Schritt Bytes eines anderen Puffers überschreibt.</translation>
    </message>
    <message>
        <source>The weights take another %1.</source>
        <translation>Die Gewichte belegen weitere %1.</translation>
    </message>
    <message>
        <source>Only the arena fits in %1.</source>
        <translation>Nur die Arena passt in %1.</translation>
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
        <source>How many rounds LDS takes to serve the kernel&apos;s requests.</source>
        <translation>Wie viele Runden LDS für die Anfragen des Kernels braucht.</translation>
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
        <source>Passes for LDS, sectors for global memory, and otherwise requests. ≈ marks an estimate.</source>
        <translation>Durchgänge bei LDS, Sektoren bei globalem Speicher, sonst Anfragen. ≈ markiert eine Schätzung.</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>For LDS, how many times the passes of a request with no conflict. For global memory, the share of the sectors&apos; bytes that is used.</source>
        <translation>Bei LDS das Vielfache der Durchgänge einer konfliktfreien Anfrage. Bei globalem Speicher der genutzte Anteil der Sektoren.</translation>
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
        <source>Their passes or sectors are not modelled.</source>
        <translation>Ihre Durchgänge oder Sektoren sind nicht modelliert.</translation>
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
        <source>It is matched to the machine code.</source>
        <translation>Mit dem Maschinencode abgeglichen.</translation>
    </message>
    <message>
        <source>Its width follows the model of nvcc and ptxas.</source>
        <translation>Die Breite folgt dem Modell von nvcc und ptxas.</translation>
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
        <source>Instructions of one line that do the same at the same cost share a row.</source>
        <translation>Instruktionen einer Zeile, die dasselbe zu gleichen Kosten tun, sind zusammengefasst.</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Beleg</translation>
    </message>
    <message>
        <source>What the figure rests on. For LDS, how the target&apos;s banks are known.</source>
        <translation>Worauf die Zahl beruht. Bei LDS, woher die Bänke des Ziels bekannt sind.</translation>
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
        <source>Of the optimised IR, for all active lanes.</source>
        <translation>Der optimierten IR, für alle aktiven Lanes.</translation>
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
</context>
<context>
    <name>Vocabulary</name>
    <message>
        <source>Vector registers</source>
        <translation>Vektorregister</translation>
    </message>
    <message>
        <source>VGPRs for each thread. More of them only cost something once fewer waves fit.</source>
        <translation>VGPRs je Thread. Mehr davon kosten erst etwas, wenn weniger Waves passen.</translation>
    </message>
    <message>
        <source>Accumulator registers</source>
        <translation>Akkumulatorregister</translation>
    </message>
    <message>
        <source>AGPRs for each thread. They share one file with the vector registers.</source>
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
        <source>Scalar and vector registers that the compiler had to put aside.</source>
        <translation>Skalar- und Vektorregister, die der Compiler auslagern musste.</translation>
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
        <source>Nothing is known of their conflicts.</source>
        <translation>Über ihre Konflikte ist nichts bekannt.</translation>
    </message>
    <message>
        <source>LDS instructions in conflict</source>
        <translation>LDS-Instruktionen mit Konflikt</translation>
    </message>
    <message>
        <source>Those that the compiler showed to have bank conflicts.</source>
        <translation>Die, für die der Compiler Bankkonflikte nachgewiesen hat.</translation>
    </message>
    <message>
        <source>Extra LDS rounds</source>
        <translation>Zusätzliche LDS-Runden</translation>
    </message>
    <message>
        <source>Service rounds beyond the number without conflicts.</source>
        <translation>Runden über die Zahl ohne Konflikte hinaus.</translation>
    </message>
    <message>
        <source>result used</source>
        <translation>Ergebnis gebraucht</translation>
    </message>
    <message>
        <source>An instruction needs a value that is still being loaded.</source>
        <translation>Eine Instruktion braucht einen Wert, der noch geladen wird.</translation>
    </message>
    <message>
        <source>barrier</source>
        <translation>Barriere</translation>
    </message>
    <message>
        <source>Memory accesses must finish before the block&apos;s threads meet.</source>
        <translation>Speicherzugriffe müssen enden, bevor sich die Threads des Blocks treffen.</translation>
    </message>
    <message>
        <source>register reused</source>
        <translation>Register wiederverwendet</translation>
    </message>
    <message>
        <source>A register is about to be written while a load into it is in flight.</source>
        <translation>Ein Register soll beschrieben werden, während noch hineingeladen wird.</translation>
    </message>
    <message>
        <source>memory order</source>
        <translation>Speicherordnung</translation>
    </message>
    <message>
        <source>A fence or a later access must come after one that is unfinished.</source>
        <translation>Ein Fence oder ein späterer Zugriff muss auf einen unfertigen folgen.</translation>
    </message>
    <message>
        <source>kernel end</source>
        <translation>Kernel-Ende</translation>
    </message>
    <message>
        <source>Accesses must finish before the kernel ends.</source>
        <translation>Zugriffe müssen enden, bevor der Kernel endet.</translation>
    </message>
    <message>
        <source>written in source</source>
        <translation>im Quelltext verlangt</translation>
    </message>
    <message>
        <source>The source asks for this wait.</source>
        <translation>Der Quelltext verlangt dieses Warten.</translation>
    </message>
    <message>
        <source>loop entry, partial</source>
        <translation>Schleifeneintritt, teilweise</translation>
    </message>
    <message>
        <source>A loop needs a value that was loaded ahead of it. Later loads stay in flight.</source>
        <translation>Eine Schleife braucht einen zuvor geladenen Wert. Spätere Ladezugriffe laufen weiter.</translation>
    </message>
    <message>
        <source>loop entry, full</source>
        <translation>Schleifeneintritt, voll</translation>
    </message>
    <message>
        <source>A loop needs a value that was loaded ahead of it, and everything in flight is drained.</source>
        <translation>Eine Schleife braucht einen zuvor geladenen Wert, und alles Laufende wird abgewartet.</translation>
    </message>
    <message>
        <source>earlier turn, partial</source>
        <translation>frühere Runde, teilweise</translation>
    </message>
    <message>
        <source>A value from an earlier turn of the loop is needed. Later loads stay in flight.</source>
        <translation>Ein Wert aus einer früheren Runde der Schleife wird gebraucht. Spätere Ladezugriffe laufen weiter.</translation>
    </message>
    <message>
        <source>earlier turn, full</source>
        <translation>frühere Runde, voll</translation>
    </message>
    <message>
        <source>A value from an earlier turn of the loop is needed, and everything in flight is drained.</source>
        <translation>Ein Wert aus einer früheren Runde der Schleife wird gebraucht, und alles Laufende wird abgewartet.</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>The cause is outside this function, as at the start of one that is called.</source>
        <translation>Die Ursache liegt außerhalb dieser Funktion, etwa am Anfang einer aufgerufenen.</translation>
    </message>
    <message>
        <source>memory load</source>
        <translation>Speicher laden</translation>
    </message>
    <message>
        <source>memory store</source>
        <translation>Speicher schreiben</translation>
    </message>
    <message>
        <source>LDS</source>
        <translation>LDS</translation>
    </message>
    <message>
        <source>scalar load</source>
        <translation>skalar laden</translation>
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
        <source>Its title, or empty to guess</source>
        <translation>Ihr Titel, oder leer zum Erraten</translation>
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
    <name>heddle::widgets::DiffPage</name>
    <message>
        <source>Machine code</source>
        <translation>Maschinencode</translation>
    </message>
    <message>
        <source>Source changes</source>
        <translation>Änderungen am Quelltext</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next change</source>
        <translation>Nächste Änderung</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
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
        <source>There is no baseline to compare with.</source>
        <translation>Es gibt keine Basis zum Vergleichen.</translation>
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
        <source>Expansions are unknown here. They need source, an AMD target, and code that is the same when it is traced.</source>
        <translation>Expansionen sind hier unbekannt. Sie brauchen Quelltext, ein AMD-Ziel und Code, der beim Nachverfolgen gleich bleibt.</translation>
    </message>
    <message>
        <source>How many machine instructions each kind of operation of the optimised code became.</source>
        <translation>Zu wie vielen Maschineninstruktionen jede Art von Operation des optimierten Codes wurde.</translation>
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
        <source>How many of them the optimised code has</source>
        <translation>Wie viele davon der optimierte Code hat</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Instruktionen</translation>
    </message>
    <message>
        <source>How many machine instructions they became in all, without waits</source>
        <translation>Zu wie vielen Maschineninstruktionen sie insgesamt wurden, ohne Wartebefehle</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>The most that any one of them became</source>
        <translation>Das Meiste, zu dem eine davon wurde</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Where that one is</source>
        <translation>Wo diese steht</translation>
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
        <source>Control flow is worked out from AMD machine code, and there is none here.</source>
        <translation>Der Kontrollfluss wird aus AMD-Maschinencode ermittelt, und hier gibt es keinen.</translation>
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
        <source>As they stand in the code, not as often as they run.</source>
        <translation>So, wie sie im Code stehen, nicht so oft, wie sie laufen.</translation>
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
</context>
<context>
    <name>heddle::widgets::GrowthPage</name>
    <message>
        <source>Use that value</source>
        <translation>Wert übernehmen</translation>
    </message>
    <message>
        <source>The symbol that varies</source>
        <translation>Das veränderliche Symbol</translation>
    </message>
    <message>
        <source>Memory against the symbol</source>
        <translation>Speicher über dem Symbol</translation>
    </message>
    <message>
        <source>Arena, without weights</source>
        <translation>Arena, ohne Gewichte</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Lower bound</source>
        <translation>Untere Schranke</translation>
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
        <source>The arena is unknown at every value.</source>
        <translation>Die Arena ist bei jedem Wert unbekannt.</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source> The model allows no more.</source>
        <translation> Mehr erlaubt das Modell nicht.</translation>
    </message>
    <message>
        <source> No larger one was tried.</source>
        <translation> Ein größerer wurde nicht versucht.</translation>
    </message>
    <message>
        <source>The largest value that fits in %1 is %2.</source>
        <translation>Der größte Wert, der in %1 passt, ist %2.</translation>
    </message>
    <message>
        <source>No value fits in %1.</source>
        <translation>Kein Wert passt in %1.</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::GuidancePage</name>
    <message>
        <source>Suggestions</source>
        <translation>Vorschläge</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Beleg</translation>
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
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Shift+F8</source>
        <translation>Shift+F8</translation>
    </message>
    <message>
        <source>F8</source>
        <translation>F8</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Besser</translation>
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
        <source>%1, by the report alone (not timed).</source>
        <translation>%1, allein nach dem Bericht (ohne Zeitmessung).</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Suggestions appear once a kernel has compiled.</source>
        <translation>Vorschläge erscheinen, sobald ein Kernel kompiliert ist.</translation>
    </message>
    <message>
        <source>No suggestions: no rule finds anything to change in this kernel.</source>
        <translation>Keine Vorschläge: keine Regel findet in diesem Kernel etwas zu ändern.</translation>
    </message>
    <message>
        <source>Not suggested: %1</source>
        <translation>Nicht vorgeschlagen: %1</translation>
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
        <source>Suggestion</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>Aufwand</translation>
    </message>
    <message>
        <source>Tried</source>
        <translation>Getestet</translation>
    </message>
    <message>
        <source>Trying it…</source>
        <translation>Wird getestet…</translation>
    </message>
    <message>
        <source>This is a change to make by hand, so there is nothing to try.</source>
        <translation>Diese Änderung ist von Hand zu machen, daher gibt es nichts zu testen.</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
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
</context>
<context>
    <name>heddle::widgets::LanePicture</name>
    <message>
        <source>Lanes against banks</source>
        <translation>Lanes über Bänken</translation>
    </message>
    <message>
        <source>This access has no banks or sectors to show.</source>
        <translation>Dieser Zugriff hat keine Bänke oder Sektoren zu zeigen.</translation>
    </message>
    <message>
        <source>In its costliest request, %1 lanes of %2 bytes touch %3 sectors of 32 bytes.</source>
        <translation>In der teuersten Anfrage berühren %1 Lanes zu %2 Bytes %3 Sektoren zu 32 Bytes.</translation>
    </message>
    <message>
        <source>No conflict: each group of lanes that is served together takes one pass.</source>
        <translation>Kein Konflikt: jede gemeinsam bediente Gruppe von Lanes braucht einen Durchgang.</translation>
    </message>
    <message>
        <source>%1 passes where %2 would do: lanes that change the same address take turns.</source>
        <translation>%1 Durchgänge, wo %2 genügten: Lanes, die dieselbe Adresse ändern, wechseln sich ab.</translation>
    </message>
    <message>
        <source>%1 passes where %2 would do: lanes that are served together want %3 different words of bank %4.</source>
        <translation>%1 Durchgänge, wo %2 genügten: gemeinsam bediente Lanes wollen %3 verschiedene Wörter der Bank %4.</translation>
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
        <source>sector</source>
        <translation>Sektor</translation>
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
    <message>
        <source>Lane %1: byte %2 of %3, in sector %4 of those touched</source>
        <translation>Lane %1: Byte %2 von %3, in Sektor %4 der berührten</translation>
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
        <source>Launch of the chain</source>
        <translation>Start in der Kette</translation>
    </message>
    <message>
        <source>A first guess at a launch of %1. Check the sizes, then run it.</source>
        <translation>Ein erster Entwurf für den Start von %1. Prüfen Sie die Größen und führen Sie ihn dann aus.</translation>
    </message>
    <message>
        <source>The launch of %1</source>
        <translation>Der Start von %1</translation>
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
        <source>As in the source. Give a value, values in braces, or TYPE[COUNT]:FILL</source>
        <translation>Wie im Quelltext. Geben Sie einen Wert, Werte in geschweiften Klammern oder TYP[ANZAHL]:FÜLLUNG an</translation>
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
        <source>Its fields in braces, such as {x = 1, y = 2}</source>
        <translation>Die Felder in geschweiften Klammern, etwa {x = 1, y = 2}</translation>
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
        <source>Tune one of the bundled kernels, with this matrix as its experiment</source>
        <translation>Einen der mitgelieferten Kernel tunen, mit dieser Matrix als Experiment</translation>
    </message>
    <message>
        <source>For memory: %1.</source>
        <translation>Für Speicher: %1.</translation>
    </message>
    <message>
        <source>For speed on %1: %2. It saves %3 against CSR, so %4 products repay converting.</source>
        <translation>Für Tempo auf %1: %2. Das spart %3 gegenüber CSR; das Umwandeln lohnt sich nach %4 Produkten.</translation>
    </message>
    <message>
        <source>For speed on %1: %2. No other format is clearly faster.</source>
        <translation>Für Tempo auf %1: %2. Kein anderes Format ist klar schneller.</translation>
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
        <source>A row, a column and a value for each entry.</source>
        <translation>Zeile, Spalte und Wert für jeden Eintrag.</translation>
    </message>
    <message>
        <source>Entries row by row, with where each row starts.</source>
        <translation>Einträge Zeile für Zeile, mit dem Anfang jeder Zeile.</translation>
    </message>
    <message>
        <source>Entries column by column, with where each column starts.</source>
        <translation>Einträge Spalte für Spalte, mit dem Anfang jeder Spalte.</translation>
    </message>
    <message>
        <source>Every row padded to the length of the longest.</source>
        <translation>Jede Zeile auf die Länge der längsten aufgefüllt.</translation>
    </message>
    <message>
        <source>Every diagonal that has an entry, whole.</source>
        <translation>Jede Diagonale mit einem Eintrag, vollständig.</translation>
    </message>
    <message>
        <source>Every block that has an entry, whole, at the size that takes least.</source>
        <translation>Jeder Block mit einem Eintrag, vollständig, in der sparsamsten Größe.</translation>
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
        <source>How many times as large the dense matrix is.</source>
        <translation>Wievielmal so groß die dichte Matrix ist.</translation>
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
        <source>95 of 100 samples took no longer.</source>
        <translation>95 von 100 Messungen dauerten nicht länger.</translation>
    </message>
    <message>
        <source>Conversion</source>
        <translation>Umwandlung</translation>
    </message>
    <message>
        <source>Building the format from sorted coordinates, on the CPU.</source>
        <translation>Der Aufbau des Formats aus sortierten Koordinaten, auf der CPU.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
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
        <translation>Dieser Lauf hat kein Speicherprofil. Die Seite Ausgabe nennt den Grund.</translation>
    </message>
    <message>
        <source>From before your last change; Run (F5) to update.</source>
        <translation>Von vor Ihrer letzten Änderung; Ausführen (F5) aktualisiert.</translation>
    </message>
    <message>
        <source>Sampled: scaled up from %1 of %2 workgroups.</source>
        <translation>Stichprobe: hochgerechnet aus %1 von %2 Workgroups.</translation>
    </message>
    <message>
        <source>Run (F5) counts the kernel&apos;s bank conflicts, sectors and arithmetic for the target, with no GPU, and looks for races.</source>
        <translation>Ausführen (F5) zählt Bankkonflikte, Sektoren und Arithmetik des Kernels für das Ziel, ohne GPU, und sucht nach Races.</translation>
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
        <source>Figures of both</source>
        <translation>Kennzahlen beider</translation>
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
        <source>Its report</source>
        <translation>Zum Bericht</translation>
    </message>
    <message>
        <source>A double click leads to a kernel&apos;s report, where its source or binary is open.</source>
        <translation>Ein Doppelklick führt zum Bericht eines Kernels, wenn sein Quelltext oder Binary geöffnet ist.</translation>
    </message>
    <message>
        <source>Of the pairs of events that share a trace and have these two names, the share that ran at once.</source>
        <translation>Von den Ereignispaaren desselben Traces mit diesen beiden Namen der Anteil, der gleichzeitig lief.</translation>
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
        <source>The most events of which none precedes another.</source>
        <translation>Die meisten Ereignisse, von denen keines einem anderen vorausgeht.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>The most events of which each precedes the next.</source>
        <translation>Die meisten Ereignisse, von denen jedes dem nächsten vorausgeht.</translation>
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
        <source>The chain of declared dependencies with the most time, without its gaps.</source>
        <translation>Die Kette deklarierter Abhängigkeiten mit der meisten Zeit, ohne ihre Lücken.</translation>
    </message>
    <message>
        <source>Variant of</source>
        <translation>Variante von</translation>
    </message>
    <message>
        <source>Traces with the same names in the same order are one variant.</source>
        <translation>Traces mit gleichen Namen in gleicher Ordnung sind eine Variante.</translation>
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
        <source>Of the time of all events added up.</source>
        <translation>An der Summe der Zeit aller Ereignisse.</translation>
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
        <source>Of pairs</source>
        <translation>Von Paaren</translation>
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
        <source>The baseline, %1, is on the left, and %2 on the right.</source>
        <translation>Links steht die Basis, %1, und rechts %2.</translation>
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
        <source>Slower or faster by 3% of its mean time, or more.</source>
        <translation>Um mindestens 3% der mittleren Zeit langsamer oder schneller.</translation>
    </message>
    <message>
        <source>In total</source>
        <translation>Insgesamt</translation>
    </message>
    <message>
        <source>The right holds %1 times as many steps or cases, and each status allows for that.</source>
        <translation>Die rechte Seite enthält %1-mal so viele Schritte oder Fälle, und jeder Status berücksichtigt das.</translation>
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
        <source>It ran without a fault. There was no other version to compare with.</source>
        <translation>Der Lauf war fehlerfrei. Es gab keine andere Version zum Vergleichen.</translation>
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
        <source>Ran %1 on the CPU executor, which gives no GPU time.</source>
        <translation>%1 lief auf dem CPU-Executor, der keine GPU-Zeit liefert.</translation>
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
        <source>It could not run: %1</source>
        <translation>Ausführen nicht möglich: %1</translation>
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
        <source>Against the expected</source>
        <translation>Gegen die Erwartung</translation>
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
        <translation>Wirkung über Aufwand</translation>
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
        <source>Open kernels, runs, models, traces or matrices, and what to fix in them is ranked here.</source>
        <translation>Öffnen Sie Kernel, Läufe, Modelle, Traces oder Matrizen; was daran zu verbessern ist, wird hier gereiht.</translation>
    </message>
    <message>
        <source>The evidence supports no recommendation.</source>
        <translation>Die Belege stützen keine Empfehlung.</translation>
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
        <source>tuning</source>
        <translation>Tuning</translation>
    </message>
    <message>
        <source>hardware</source>
        <translation>Hardware</translation>
    </message>
    <message>
        <source>performance</source>
        <translation>Leistung</translation>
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
        <source>The share that it would save of the time, or the bytes, of what it is part of.</source>
        <translation>Der Anteil an Zeit oder Bytes des Ganzen, den sie sparen würde.</translation>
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
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>From 20%</source>
        <translation>Ab 20%</translation>
    </message>
    <message>
        <source>From 5%</source>
        <translation>Ab 5%</translation>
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
        <source>A double click leads to the evidence.</source>
        <translation>Ein Doppelklick führt zum Beleg.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Of its own file&apos;s time.</source>
        <translation>An der Zeit der eigenen Datei.</translation>
    </message>
    <message>
        <source>Bound by</source>
        <translation>Begrenzt durch</translation>
    </message>
    <message>
        <source>Memory or arithmetic from 60% of the machine&apos;s limit, and below both, latency.</source>
        <translation>Speicher oder Arithmetik ab 60% der Grenze der Maschine, und unter beiden Latenz.</translation>
    </message>
    <message>
        <source>Because</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Time of</source>
        <translation>Zeit von</translation>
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
        <source>95 of 100 samples took no longer.</source>
        <translation>95 von 100 Messungen dauerten nicht länger.</translation>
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
        <source>Its share of the memory&apos;s measured bandwidth. A cache can take it over 100%.</source>
        <translation>Der Anteil an der gemessenen Speicherbandbreite. Ein Cache kann ihn über 100% heben.</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Arithmetik</translation>
    </message>
    <message>
        <source>Its share of the measured peak for its type.</source>
        <translation>Der Anteil an der gemessenen Spitzenleistung für den Typ.</translation>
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
        <source>Hardware threads, or compute units.</source>
        <translation>Hardware-Threads oder Compute Units.</translation>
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
        <source>Of a GPU, a wave of 32-bit lanes.</source>
        <translation>Bei einer GPU eine Wave aus 32-Bit-Lanes.</translation>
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
</context>
<context>
    <name>heddle::widgets::PatternPlot</name>
    <message>
        <source>Pattern of the entries</source>
        <translation>Muster der Einträge</translation>
    </message>
    <message>
        <source>The wheel, + and − zoom, and Home shows all. Dragging or an arrow pans.</source>
        <translation>Rad, + und − zoomen, Pos1 zeigt alles. Ziehen oder ein Pfeil verschiebt.</translation>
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
        <source>Entries in a row, from</source>
        <translation>Einträge je Zeile, ab</translation>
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
        <translation>Training: Rückwärtslauf hinzufügen</translation>
    </message>
    <message>
        <source>such as 512 MiB</source>
        <translation>etwa 512 MiB</translation>
    </message>
    <message>
        <source>The most that the arena may take. It holds no weights.</source>
        <translation>Das Meiste, das die Arena belegen darf. Sie enthält keine Gewichte.</translation>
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
        <source>Fusion takes %1 nodes to %2. This is Heddle&apos;s plan, not what any runtime will do. Fused groups are blue, and amber where a fusion was missed (%3).</source>
        <translation>Die Fusion macht aus %1 Knoten %2. Das ist Heddles Plan, nicht das Verhalten einer Laufzeitumgebung. Fusionierte Gruppen sind blau, verpasste Fusionen gelb (%3).</translation>
    </message>
    <message>
        <source>These steps are as the file has them: Heddle fuses only ONNX graphs.</source>
        <translation>Diese Schritte sind wie in der Datei: Heddle fusioniert nur ONNX-Graphen.</translation>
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
        <source>The bytes that the fusion would not read or write</source>
        <translation>Die Bytes, die die Fusion nicht lesen oder schreiben müsste</translation>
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
        <source>Select a counter for the list behind it</source>
        <translation>Wählen Sie einen Zähler, um seine Liste zu sehen</translation>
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
        <source>No problems</source>
        <translation>Keine Probleme</translation>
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
        <source>Live registers are worked out from AMD machine code, and there is none here.</source>
        <translation>Lebende Register werden aus AMD-Maschinencode ermittelt, und hier gibt es keinen.</translation>
    </message>
    <message>
        <source>At most %1 are live at once.</source>
        <translation>Höchstens %1 leben zugleich.</translation>
    </message>
    <message>
        <source>At most %1 are live at once, on line %2.</source>
        <translation>Höchstens %1 leben zugleich, in Zeile %2.</translation>
    </message>
    <message>
        <source>The kernel has %1.</source>
        <translation>Der Kernel hat %1.</translation>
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
        <source>This is a function that kernels call. Its registers and scratch count towards theirs.</source>
        <translation>Dies ist eine Funktion, die Kernel aufrufen. Ihre Register und ihr Scratch zählen zu deren.</translation>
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
        <source>To reach %1, cut %2.</source>
        <translation>Für %1 senken Sie %2.</translation>
    </message>
    <message>
        <source>With no launch, this assumes %1 threads a block, the most that the kernel allows.</source>
        <translation>Ohne Start werden %1 Threads je Block angenommen, das Meiste, das der Kernel erlaubt.</translation>
    </message>
    <message>
        <source>The launch has %1 threads a block.</source>
        <translation>Der Start hat %1 Threads je Block.</translation>
    </message>
    <message>
        <source>It assumes no dynamic LDS, though the kernel uses some, so this is an upper bound.</source>
        <translation>Es wird kein dynamisches LDS angenommen, obwohl der Kernel welches nutzt; dies ist also eine obere Schranke.</translation>
    </message>
    <message>
        <source>A binary does not record the LDS that a launch adds, so this is an upper bound.</source>
        <translation>Ein Binary verzeichnet das LDS eines Starts nicht; dies ist also eine obere Schranke.</translation>
    </message>
    <message>
        <source>That launch would fail: not even one block fits.</source>
        <translation>Dieser Start würde scheitern: nicht einmal ein Block passt.</translation>
    </message>
    <message>
        <source>That launch would fail: the kernel allows %1.</source>
        <translation>Dieser Start würde scheitern: der Kernel erlaubt %1.</translation>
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
        <source>Of its LDS, the launch adds %1 bytes.</source>
        <translation>Zu seinem LDS fügt der Start %1 Bytes hinzu.</translation>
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
    <name>heddle::widgets::SourceEditor</name>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
</context>
<context>
    <name>heddle::widgets::SweepPlot</name>
    <message>
        <source>Candidates</source>
        <translation>Kandidaten</translation>
    </message>
    <message>
        <source>What the plot runs across</source>
        <translation>Was auf der waagerechten Achse steht</translation>
    </message>
    <message>
        <source>Click a candidate, and Ctrl+click another to compare the two. The ring is the baseline.</source>
        <translation>Klicken Sie einen Kandidaten an und mit Strg einen zweiten, um beide zu vergleichen. Der Ring ist die Basis.</translation>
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
        <source>Words that a row must have. Esc shows all rows.</source>
        <translation>Wörter, die eine Zeile enthalten muss. Esc zeigt alle Zeilen.</translation>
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
        <source>Nothing</source>
        <translation>Nichts</translation>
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
        <source>Working on each target… The first time also prepares their headers.</source>
        <translation>Jedes Ziel wird bearbeitet… Beim ersten Mal werden auch ihre Header vorbereitet.</translation>
    </message>
    <message>
        <source>Double-click a target to change to it.</source>
        <translation>Ein Doppelklick wechselt zu einem Ziel.</translation>
    </message>
    <message>
        <source>This needs source that compiles, or a binary.</source>
        <translation>Dafür braucht es kompilierbaren Quelltext oder ein Binary.</translation>
    </message>
    <message>
        <source>it has no such kernel</source>
        <translation>es hat keinen solchen Kernel</translation>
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
    <name>heddle::widgets::TimelineView</name>
    <message>
        <source>The wheel, + and − zoom, and Home shows all. Dragging or Shift with an arrow pans. The arrows select.</source>
        <translation>Rad, + und − zoomen, Pos1 zeigt alles. Ziehen oder Umschalt mit Pfeil verschiebt. Die Pfeile wählen aus.</translation>
    </message>
    <message>
        <source>at once, up to %1</source>
        <translation>zugleich, bis %1</translation>
    </message>
    <message>
        <source>Show &amp;all</source>
        <translation>&amp;Alles zeigen</translation>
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
        <source>Only a GPU gives times. Choose one as the Device, on this machine or another, and Run (F5).</source>
        <translation>Nur eine GPU liefert Zeiten. Wählen Sie eine als Gerät, hier oder auf einem anderen Rechner, und dann Ausführen (F5).</translation>
    </message>
    <message>
        <source>This run was not timed. The Output page says why.</source>
        <translation>Dieser Lauf wurde nicht gemessen. Die Seite Ausgabe nennt den Grund.</translation>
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
        <source>%1 (%2). %3 samples of %4 dispatches, with the cache %5. Caches can put a kernel above the roof.</source>
        <translation>%1 (%2). %3 Messungen zu %4 Starts, Cache %5. Caches können einen Kernel über die Grenze heben.</translation>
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
        <source>Its report</source>
        <translation>Zum Bericht</translation>
    </message>
    <message>
        <source>Events around the selected one</source>
        <translation>Ereignisse um das ausgewählte</translation>
    </message>
    <message>
        <source>Go to this kernel in an open source or binary</source>
        <translation>Zu diesem Kernel in einem geöffneten Quelltext oder Binary gehen</translation>
    </message>
    <message>
        <source>Dashed: only observed. Blue: stream order. Green: event wait. Amber: critical path.</source>
        <translation>Gestrichelt: nur beobachtet. Blau: Stream-Folge. Grün: Warten auf Ereignis. Gelb: kritischer Pfad.</translation>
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
        <source>Click to open it. Its longest event:</source>
        <translation>Zum Öffnen klicken. Das längste Ereignis darin:</translation>
    </message>
    <message>
        <source>Select an event to see what precedes it, follows it and runs beside it.</source>
        <translation>Wählen Sie ein Ereignis, um zu sehen, was ihm vorausgeht, folgt und daneben läuft.</translation>
    </message>
    <message>
        <source>Before it (grey): %1. After it (green): %2. Beside it (purple): %3.</source>
        <translation>Davor (grau): %1. Danach (grün): %2. Daneben (violett): %3.</translation>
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
        <source>Whether the file declares this order, or only the clock shows it.</source>
        <translation>Ob die Datei diese Ordnung deklariert oder nur die Uhr sie zeigt.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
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
        <source>The most candidates to try. A larger space is searched.</source>
        <translation>Die Höchstzahl der Kandidaten. Ein größerer Raum wird durchsucht.</translation>
    </message>
    <message>
        <source>How many runners a remote device&apos;s launcher starts at once</source>
        <translation>Wie viele Runner der Starter eines entfernten Geräts zugleich startet</translation>
    </message>
    <message>
        <source>Open the two selected candidates side by side, or one beside the baseline</source>
        <translation>Die zwei gewählten Kandidaten nebeneinander öffnen, oder einen neben der Basis</translation>
    </message>
    <message>
        <source>Give the experiment the values of the selected candidate</source>
        <translation>Dem Experiment die Werte des gewählten Kandidaten geben</translation>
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
        <source>List values for parameters of the launch, one to a line, and any constraints. A parameter reaches the code as ${NAME} in a macro&apos;s definition or in the kernel&apos;s name.</source>
        <translation>Nennen Sie Werte für Parameter des Starts, einen je Zeile, und etwaige Bedingungen. Ein Parameter erreicht den Code als ${NAME} in einer Makrodefinition oder im Namen des Kernels.</translation>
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
        <source>Stopped at %1 of %2 candidates. Starting again goes on from here.</source>
        <translation>Bei %1 von %2 Kandidaten gestoppt. Ein neuer Start macht hier weiter.</translation>
    </message>
    <message>
        <source>Untimed. ★ marks the best trade-offs by the figures, which may not be the fastest.</source>
        <translation>Ohne Zeitmessung. ★ markiert die nach den Zahlen besten Kompromisse, die nicht die schnellsten sein müssen.</translation>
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
        <source>Occ. %</source>
        <translation>Bel. %</translation>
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
        <translation>Code um das Warten</translation>
    </message>
    <message>
        <source>Version whose waits are listed</source>
        <translation>Version, deren Wartebefehle aufgelistet sind</translation>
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
        <source>Ran about</source>
        <translation>Lief etwa</translation>
    </message>
    <message>
        <source>How many times a wave met such a wait in the last run, going by the CPU executor&apos;s counts of the code around it.</source>
        <translation>Wie oft eine Wave im letzten Lauf auf ein solches Warten traf, nach den Zählungen des CPU-Executors für den Code darum.</translation>
    </message>
    <message>
        <source>Wait instructions in the code. Unrolling adds some, so more is not in itself worse.</source>
        <translation>Wartebefehle im Code. Entrollen fügt welche hinzu; mehr ist also nicht an sich schlechter.</translation>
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
        <source>Waits that leave nothing in flight on their counter.</source>
        <translation>Wartebefehle, nach denen auf ihrem Zähler nichts mehr läuft.</translation>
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
        <source>It lies in %1 loops.</source>
        <translation>Es liegt in %1 Schleifen.</translation>
    </message>
    <message>
        <source>Every wait, the most frequent first</source>
        <translation>Jedes Warten, das häufigste zuerst</translation>
    </message>
    <message>
        <source>Every wait, in the order of the code</source>
        <translation>Jedes Warten, in der Reihenfolge des Codes</translation>
    </message>
    <message>
        <source>Waits for that reason. Click it again for all.</source>
        <translation>Warten aus diesem Grund. Ein weiterer Klick zeigt alle.</translation>
    </message>
    <message>
        <source>Waits are not collected for this target.</source>
        <translation>Für dieses Ziel werden keine Wartebefehle erhoben.</translation>
    </message>
    <message>
        <source>This report has no machine code, so its waits cannot be listed.</source>
        <translation>Dieser Bericht hat keinen Maschinencode, daher lassen sich seine Wartebefehle nicht auflisten.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Warten</translation>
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
        <source>Instructions from the nearest operation that it waits for. A short distance hides little latency.</source>
        <translation>Instruktionen seit der nächsten Operation, auf die gewartet wird. Ein kurzer Abstand verdeckt wenig Latenz.</translation>
    </message>
    <message>
        <source>Ran</source>
        <translation>Lief</translation>
    </message>
    <message>
        <source>About how many times a wave met it in the last run.</source>
        <translation>Etwa wie oft eine Wave im letzten Lauf darauf traf.</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>How many loops it lies in.</source>
        <translation>In wie vielen Schleifen es liegt.</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>Leerung</translation>
    </message>
    <message>
        <source>This wait has no line in the source.</source>
        <translation>Dieses Warten hat keine Zeile im Quelltext.</translation>
    </message>
    <message>
        <source>Line %1:  %2</source>
        <translation>Zeile %1:  %2</translation>
    </message>
    <message>
        <source>the wait</source>
        <translation>das Warten</translation>
    </message>
    <message>
        <source>waited for</source>
        <translation>erwartet</translation>
    </message>
    <message>
        <source>needs it</source>
        <translation>braucht es</translation>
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
        <source>Edit a HIP kernel and see what changed: registers, occupancy, waits, machine code and output. No GPU is needed.</source>
        <translation>Bearbeiten Sie einen HIP-Kernel und sehen Sie, was sich ändert: Register, Belegung, Warten, Maschinencode und Ausgabe. Eine GPU ist nicht nötig.</translation>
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
        <source>Binaries, ONNX models, GPU traces, event logs and sparse matrices open too.</source>
        <translation>Auch Binaries, ONNX-Modelle, GPU-Traces, Ereignislogs und dünnbesetzte Matrizen lassen sich öffnen.</translation>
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
        <source>Heddle compiles here, and starts heddle-runner there through the launcher. Copy that one program to the other machine. With ssh, log in by key.</source>
        <translation>Heddle kompiliert hier und startet dort heddle-runner über den Starter. Kopieren Sie dieses eine Programm auf den anderen Rechner. Melden Sie sich bei ssh mit Schlüssel an.</translation>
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
        <source>The document&apos;s</source>
        <translation>Das des Dokuments</translation>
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
        <source>&amp;Runner there</source>
        <translation>&amp;Runner dort</translation>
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
        <source>Give a launcher first.</source>
        <translation>Geben Sie zuerst einen Starter an.</translation>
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
        <source>The array that it reads</source>
        <translation>Das Array, das es liest</translation>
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
        <source>The access that it races with</source>
        <translation>Der Zugriff, mit dem er ein Race bildet</translation>
    </message>
</context>
<context>
    <name>heddle::window::Guide</name>
    <message>
        <source>Trial of “%1”, against the source as it is</source>
        <translation>Test von „%1“, gegen den jetzigen Quelltext</translation>
    </message>
</context>
<context>
    <name>heddle::window::MainWindow</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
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
        <source>Reopen what was open last</source>
        <translation>Zuletzt Offenes wieder öffnen</translation>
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
        <source>&amp;Overview of all that is open</source>
        <translation>Ü&amp;bersicht über alles Geöffnete</translation>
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
        <source>Between the editor and the page</source>
        <translation>Zwischen Editor und Seite wechseln</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>&amp;Wrap long lines, or stop</source>
        <translation>Lange Zeilen &amp;umbrechen oder nicht</translation>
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
        <translation>Als Job &amp;packen…</translation>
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
        <source>▶ Run</source>
        <translation>▶ Ausführen</translation>
    </message>
    <message>
        <source>Run the kernel and its baseline on equal inputs: compare their outputs and memory profiles, and on a GPU their times (F5)</source>
        <translation>Den Kernel und seine Basis mit gleichen Eingaben ausführen: Ausgaben und Speicherprofile vergleichen, auf einer GPU auch die Zeiten (F5)</translation>
    </message>
    <message>
        <source>■ Stop</source>
        <translation>■ Stopp</translation>
    </message>
    <message>
        <source>⚑ Set baseline</source>
        <translation>⚑ Basis setzen</translation>
    </message>
    <message>
        <source>Compare further edits with the code as it is now (Ctrl+B)</source>
        <translation>Weitere Änderungen mit dem jetzigen Code vergleichen (Strg+B)</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>Optionen…</translation>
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
        <source>&amp;Try it</source>
        <translation>&amp;Testen</translation>
    </message>
    <message>
        <source>F9</source>
        <translation>F9</translation>
    </message>
    <message>
        <source>&amp;Apply it</source>
        <translation>&amp;Anwenden</translation>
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
        <source>The target is now that of the device. A trial or a job can start once that has compiled.</source>
        <translation>Das Ziel ist nun das des Geräts. Ein Versuch oder Auftrag kann beginnen, sobald dafür kompiliert ist.</translation>
    </message>
    <message>
        <source>Search e&amp;very workgroup</source>
        <translation>&amp;Jede Workgroup durchsuchen</translation>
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
        <source>%1 holds measured counters. Open the kernel or the run result that they belong to first.</source>
        <translation>%1 enthält gemessene Zähler. Öffnen Sie zuerst den Kernel oder das Laufergebnis, zu dem sie gehören.</translation>
    </message>
    <message>
        <source>All files (*);;Source (*.hip *.cu *.cuh *.cpp *.cc *.cxx *.h *.hpp);;Binaries (*.hsaco *.co *.so *.so.* *.o *.a *.hipfb);;Models (*.onnx);;Traces and logs (*.json *.gz *.xes *.csv);;Matrices (*.mtx *.mtx.gz *.npz);;Experiments, results and tables (*.toml *.json *.csv)</source>
        <translation>Alle Dateien (*);;Quelltext (*.hip *.cu *.cuh *.cpp *.cc *.cxx *.h *.hpp);;Binaries (*.hsaco *.co *.so *.so.* *.o *.a *.hipfb);;Modelle (*.onnx);;Traces und Logs (*.json *.gz *.xes *.csv);;Matrizen (*.mtx *.mtx.gz *.npz);;Experimente, Ergebnisse und Tabellen (*.toml *.json *.csv)</translation>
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
        <source>Unsaved changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Die Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>Save the launch of %1 as an experiment?</source>
        <translation>Den Start von %1 als Experiment speichern?</translation>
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
        <translation>Einen Job für heddle-runner packen</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>%1 is not open, and not on this machine.</source>
        <translation>%1 ist nicht geöffnet und nicht auf diesem Rechner.</translation>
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
    <message>
        <source>No open file has the kernel %1. Open its source or its binary, and try again.</source>
        <translation>Keine geöffnete Datei hat den Kernel %1. Öffnen Sie seinen Quelltext oder sein Binary und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Run of %1</source>
        <translation>Lauf von %1</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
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
        <source>%1 (deleted)</source>
        <translation>%1 (gelöscht)</translation>
    </message>
    <message>
        <source>A copy of unsaved edits is damaged, and could not be recovered. It is kept, so that you can take text from it; delete it to end this message. %1</source>
        <translation>Eine Kopie ungespeicherter Änderungen ist beschädigt und ließ sich nicht wiederherstellen. Sie bleibt erhalten, damit Sie Text daraus entnehmen können; löschen Sie sie, um diese Meldung abzustellen. %1</translation>
    </message>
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
        <source>%1 is open here, so it was not replaced. Choose another name.</source>
        <translation>%1 ist hier geöffnet und wurde daher nicht ersetzt. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 is no longer on disk. Save it again?</source>
        <translation>%1 liegt nicht mehr auf dem Datenträger. Erneut speichern?</translation>
    </message>
    <message>
        <source>The edit was tried on the saved file. Save yours, and try it again.</source>
        <translation>Die Änderung wurde an der gespeicherten Datei ausprobiert. Speichern Sie Ihre Fassung und probieren Sie sie erneut aus.</translation>
    </message>
    <message>
        <source>The edit is made here. Save this header to compile with it.</source>
        <translation>Die Änderung ist hier vorgenommen. Speichern Sie diesen Header, um damit zu kompilieren.</translation>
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
        <source>It was derived on the CPU, since %1.</source>
        <translation>Auf der CPU abgeleitet. Grund: %1.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Deriving on the device…</source>
        <translation>Leite auf dem Gerät ab…</translation>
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
    <name>heddle::window::OverviewPane</name>
    <message>
        <source>What matrices&apos; formats are chosen for</source>
        <translation>Wofür die Formate der Matrizen gewählt werden</translation>
    </message>
    <message>
        <source>Formats for speed</source>
        <translation>Formate für Tempo</translation>
    </message>
    <message>
        <source>Formats for memory</source>
        <translation>Formate für Speicher</translation>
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
        <source>Search for up to a minute: for a plan within the budget, or with none for the smallest. Stop keeps the best so far.</source>
        <translation>Bis zu eine Minute suchen: nach einem Plan im Budget, ohne Budget nach dem kleinsten. Stopp behält den bisher besten.</translation>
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
        <source>%1. The figures are those of the last plan.</source>
        <translation>%1. Die Zahlen sind die des letzten Plans.</translation>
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
        <source>Running the chain from its arena…</source>
        <translation>Die Kette läuft aus ihrer Arena…</translation>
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
    <name>heddle::window::ResultsPane</name>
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
        <source>ISA</source>
        <translation>ISA</translation>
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
        <source>Source</source>
        <translation>Quelltext</translation>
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
        <source>Guidance</source>
        <translation>Beratung</translation>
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
        <translation>Start</translation>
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
        <source>The form appears once a kernel has compiled and is selected.</source>
        <translation>Das Formular erscheint, sobald ein Kernel kompiliert und ausgewählt ist.</translation>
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
        <source>Compiling… The first time also prepares the headers.</source>
        <translation>Kompiliere… Beim ersten Mal werden auch die Header vorbereitet.</translation>
    </message>
    <message>
        <source>No kernel to show</source>
        <translation>Kein Kernel zu zeigen</translation>
    </message>
    <message>
        <source>%1, against the baseline “%2”</source>
        <translation>%1, gegen die Basis „%2“</translation>
    </message>
    <message>
        <source>Stale: the source does not compile. These figures are from the last time that it did.</source>
        <translation>Veraltet: der Quelltext kompiliert nicht. Diese Zahlen stammen vom letzten Mal, als er es tat.</translation>
    </message>
    <message>
        <source>The source does not compile. The errors are under Problems.</source>
        <translation>Der Quelltext kompiliert nicht. Die Fehler stehen unter Probleme.</translation>
    </message>
    <message>
        <source>Not compared with the baseline, because they differ in %1.</source>
        <translation>Nicht mit der Basis verglichen, denn sie unterscheiden sich in %1.</translation>
    </message>
    <message>
        <source>Compare anyway</source>
        <translation>Trotzdem vergleichen</translation>
    </message>
    <message>
        <source>Take care: these are not like for like. They differ in %1.</source>
        <translation>Vorsicht: das ist kein Vergleich unter Gleichen. Sie unterscheiden sich in %1.</translation>
    </message>
    <message>
        <source>Not recorded, so not checked to be the same: %1.</source>
        <translation>Nicht verzeichnet, daher nicht auf Gleichheit geprüft: %1.</translation>
    </message>
    <message>
        <source>Guidance (%1)</source>
        <translation>Beratung (%1)</translation>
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
        <source>rocm, llvm, or the path of a ROCm, a CUDA toolkit or a clang</source>
        <translation>rocm, llvm oder der Pfad eines ROCm, eines CUDA-Toolkits oder eines clang</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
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
        <source>Language and colours change at the next start. The translations are model-made. Advice and error messages stay in English.</source>
        <translation>Sprache und Farben ändern sich beim nächsten Start. Die Übersetzungen stammen von einem Sprachmodell. Vorschläge und Fehlermeldungen bleiben englisch.</translation>
    </message>
</context>
<context>
    <name>heddle::window::SourcePane</name>
    <message>
        <source>A header of %1, which is compiled again when you save this.</source>
        <translation>Ein Header von %1, das neu kompiliert wird, wenn Sie dies speichern.</translation>
    </message>
    <message>
        <source>A source of %1. It may have changed since that was built.</source>
        <translation>Ein Quelltext von %1. Er kann sich seit dem Bauen geändert haben.</translation>
    </message>
    <message>
        <source>A saved result. What it holds can be read, but not edited.</source>
        <translation>Ein gespeichertes Ergebnis. Es lässt sich lesen, aber nicht bearbeiten.</translation>
    </message>
    <message>
        <source>A saved report. What it holds can be read, but not edited.</source>
        <translation>Ein gespeicherter Bericht. Er lässt sich lesen, aber nicht bearbeiten.</translation>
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
        <source>Choose a kernel under Kernels. To compare two builds, open the other with File &gt; Open as baseline.</source>
        <translation>Wählen Sie einen Kernel unter Kernel. Um zwei Builds zu vergleichen, öffnen Sie den anderen mit Datei &gt; Als Basis öffnen.</translation>
    </message>
    <message>
        <source>Where there is debug information and the source is on this machine, a click on an instruction opens it.</source>
        <translation>Gibt es Debug-Informationen und liegt der Quelltext auf diesem Rechner, öffnet ihn ein Klick auf eine Instruktion.</translation>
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
        <source>Load theirs</source>
        <translation>Deren Fassung laden</translation>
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
        <translation>Ein anderes Programm hat die Experimentdatei geändert, und Sie haben hier den Start geändert.</translation>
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
        <source>This file is not UTF-8. Its own bytes are unchanged, and the characters that you added beyond Latin-1 are saved as UTF-8.</source>
        <translation>Diese Datei ist nicht UTF-8. Ihre eigenen Bytes bleiben unverändert, und hinzugefügte Zeichen jenseits von Latin-1 werden als UTF-8 gespeichert.</translation>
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
        <source>They could not be run: %1</source>
        <translation>Sie ließen sich nicht ausführen: %1</translation>
    </message>
</context>
<context>
    <name>heddle::window::VersionList</name>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>    %1 VGPRs, %2 spills</source>
        <translation>    %1 VGPRs, %2 Spills</translation>
    </message>
    <message>
        <source>● Current</source>
        <translation>● Aktuell</translation>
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
        <source>The baseline&apos;s kernel to compare it with</source>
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
        <source>A function that they call…</source>
        <translation>Eine Funktion, die sie aufrufen…</translation>
    </message>
    <message>
        <source>A function that kernels call</source>
        <translation>Eine Funktion, die Kernel aufrufen</translation>
    </message>
    <message>
        <source>Show the machine code and waits of:</source>
        <translation>Maschinencode und Wartestellen anzeigen von:</translation>
    </message>
</context>
</TS>
