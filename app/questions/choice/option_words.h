#pragma once

#include <QStringView>

// Lists of words with spaces between. `_` joins the words of a phrase. Letter case and accents do not count.
// These are about a question's language, not the interface's, so they are not translated.
namespace fairground {

inline constexpr QStringView trueWords =
    u"true t v w verdadero verdadera cierto verdadeiro certo vrai wahr richtig stimmt vero waar juist prawda "
    u"pravda "
    u"adevărat sant rätt igaz tosi oikein doğru benar đúng верно правда истина вірно правильно істина σωστό "
    u"αληθές "
    u"صح صحيح صحيحة صواب درست נכון אמת सही सत्य 对 對 正确 正確 真 正 正しい 참 ถูก จริง ○ 〇 ◯ √ ✓ ✔";
inline constexpr QStringView falseWords = u"false f falso falsa errado faux falsch onwaar onjuist fałsz "
                                          u"nepravda fals falskt fel hamis epätosi väärin yanlış "
                                          u"salah sai неверно ложь неправда невірно неправильно хибність "
                                          u"λάθος ψευδές خطأ خاطئ خاطئة غلط نادرست לא_נכון שקר "
                                          u"गलत असत्य 错 錯 错误 錯誤 假 偽 誤 誤り 거짓 ผิด เท็จ × ✗ ✘ ✕";

/// Options that speak of the others, and so belong at the end.
inline constexpr QStringView closingOptions =
    u"of_the_above of_above all_above none_above of_these of_those all_of_them none_of_them of_the_previous "
    u"of_the_preceding of_the_others of_the_answers of_the_options of_the_choices all_answers "
    u"all_are_correct "
    u"both_are_correct las_anteriores los_anteriores lo_anterior respuestas_anteriores opciones_anteriores "
    u"todas_son_correctas ninguna_es_correcta todas_las_respuestas todas_las_opciones ninguna_de_ellas "
    u"ambas_son_correctas as_anteriores das_anteriores dos_anteriores alternativas_anteriores "
    u"respostas_anteriores "
    u"todas_as_alternativas nenhuma_das_alternativas todas_as_opções todas_estão_corretas opções_acima "
    u"ci_dessus "
    u"réponses_précédentes toutes_ces_réponses toutes_les_réponses de_ces_réponses aucune_des_réponses "
    u"toutes_ces_propositions de_ces_propositions oben_genannten obigen genannten_antworten alle_genannten "
    u"keine_der_genannten alle_antworten keine_der_antworten keine_davon keines_davon nichts_davon "
    u"alles_davon "
    u"le_precedenti delle_precedenti tutte_le_risposte bovenstaande powyższe powyższych wszystkie_odpowiedzi "
    u"żadna_z_odpowiedzi z_wymienionych wszystkie_wymienione yukarıdakilerin yukarıdakilerden перелічене "
    u"перелічені "
    u"переліченого перелічених вищезазначене вищезазначені вищезазначеного вищеперелічене вищепераховане "
    u"перераховане "
    u"перерахованого усі_відповіді всі_відповіді усі_варіанти всі_варіанти правильної_відповіді "
    u"перечисленное "
    u"перечисленные перечисленного перечисленных вышеперечисленное вышеперечисленные вышеперечисленного "
    u"все_ответы "
    u"все_варианты правильного_ответа ما_سبق مما_سبق ما_ذكر مما_ذكر جميع_الإجابات كل_الإجابات उपरोक्त उपर्युक्त "
    u"इनमें_से "
    u"ये_सभी 以上都 以上皆 以上均 以上全 以上所有 以上选项 以上答案 以上说法 上述 上記 以上のすべて "
    u"いずれでもない どれでもない "
    u"すべて正しい 全て正しい 위의_모든 semua_benar semua_jawaban tất_cả_các_đáp_án";

/// The same, if one of these is the whole option.
inline constexpr QStringView closingWholeOptions =
    u"all none both neither todas todos ninguna ninguno ambas ambos nenhuma nenhum toutes aucune les_deux "
    u"alle beide "
    u"beides hepsi hiçbiri wszystkie обидва оба كلاهما सभी दोनों 都对 都不对 都是 都不是 すべて 全部 両方";

/// What stands between and around the labels in an option such as “Both A and B are right”.
inline constexpr QStringView joiningWords = u"and or nor y o ni e ou nem et und oder noch i oraz lub ani ve "
                                            u"veya ile ne і й та або ні и или و أو और या तथा एवं "
                                            u"和 与 與 及 或 と や または および 及び dan và";
inline constexpr QStringView framingWords = u"both neither either only but not are is correct true right "
                                            u"options answers option answer the ambas ambos solo son "
                                            u"las la correctas ciertas verdaderas respuestas opciones apenas "
                                            u"somente as estão são corretas alternativas les "
                                            u"réponses sont correctes justes vraies seulement sowohl als "
                                            u"auch weder nur sind richtig antworten odpowiedzi są "
                                            u"poprawne prawidłowe tylko zarówno jak hem yalnız de відповіді "
                                            u"правильні варіанти лише тільки ответы верны верно "
                                            u"только варианты الإجابتان صحيحتان معا كلا فقط كل من दोनों केवल "
                                            u"सही हैं 都对 都是 都正确 均正确 の両方 両方 正しい";

} // namespace fairground
