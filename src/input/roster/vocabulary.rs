//! The words that count as evidence, in lower case and without accents. No list is complete, so a
//! word that is missing from one leads to a stated guess or a refusal wherever the shape allows.

use std::collections::HashSet;
use std::sync::OnceLock;

pub use crate::text::is_number;
use crate::{names, text};

pub struct Words(&'static str, OnceLock<HashSet<&'static str>>);

impl Words {
    pub fn has(&self, word: &str) -> bool {
        let set = self.1.get_or_init(|| self.0.split_whitespace().collect());
        set.contains(word)
    }

    /// Whether the text is just one of these words, however it is written.
    pub fn matches(&self, text: &str) -> bool {
        Phrase::of(text).is(self)
    }
}

/// Some text as plain words, to look up.
pub struct Phrase(pub Vec<String>);

impl Phrase {
    pub fn of(text: &str) -> Phrase {
        let plain = if text.is_ascii() { text.to_ascii_lowercase() } else { names::loose(text) };
        Phrase(text::words(&plain).map(str::to_owned).collect())
    }

    pub fn has_word(&self, test: impl Fn(&str) -> bool) -> bool {
        self.0.iter().any(|word| test(word))
    }

    pub fn has(&self, known: &Words) -> bool {
        self.has_word(|word| known.has(word))
    }

    pub fn starts_with(&self, known: &Words) -> bool {
        self.0.first().is_some_and(|word| known.has(word))
    }

    pub fn ends_with(&self, known: &Words) -> bool {
        self.0.last().is_some_and(|word| known.has(word))
    }

    pub fn has_a_number(&self) -> bool {
        self.has_word(is_number)
    }

    /// Whether every word is a number or in one of the lists.
    pub fn is_only(&self, known: &[&Words]) -> bool {
        !self.has_word(|word| !is_number(word) && !known.iter().any(|list| list.has(word)))
    }

    /// Whether it is one word, and that is in the list.
    pub fn is(&self, known: &Words) -> bool {
        self.0.len() == 1 && self.has(known)
    }
}

pub fn has_letters(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

pub fn is_given(name: &str) -> bool {
    Phrase::of(name).starts_with(&GIVEN_NAME)
}

/// "2026-03-04", as a workbook's dates are read, or "3/4/2026" and "4-Mar", as a spreadsheet saves
/// them.
pub fn is_a_date(cell: &str) -> bool {
    let is_a_day = |day, month| is_number(day) && SHORT_MONTH.matches(month);
    match cell.split(['-', '/']).collect::<Vec<_>>()[..] {
        [one, other] => is_a_day(one, other) || is_a_day(other, one),
        [a, b, c] => [a, b, c].into_iter().all(is_number) && (6..=10).contains(&cell.len()),
        _ => false,
    }
}

macro_rules! words {
    ($($(#[$about:meta])* $name:ident = $list:literal;)*) => {
        $($(#[$about])* pub static $name: Words = Words($list, OnceLock::new());)*
    };
}

words! {
    // Headings.

    CHILD = "camper campers child childs children kid kids student students participant
        participants player players attendee attendees pupil pupils son daughter youth scout
        scouts kinder deelnemer deelnemers leerling teilnehmer schuler enfant enfants eleve
        campeur alumno alumnos campista participante bambino aluno uczestnik dziecko deltagare";
    NAME = "name names fullname naam namen namn navn nimi noms nombres";
    FIRST = "first firstname fname given forename forenames christian prenom prenoms vorname
        nombre voornaam nome imie fornamn fornavn etunimi jmeno имя";
    LAST = "last lastname lname surname surnames family nachname familienname apellido apellidos
        nom famille achternaam cognome sobrenome apelido nazwisko efternamn efternavn etternavn
        sukunimi prijmeni фамилия";
    NICKNAME = "nickname nicknames nick goes go known preferred prefers called aka alias surnom
        apodo spitzname rufname bijnaam roepnaam";
    FILLER = "s own of the full legal and or if any by as to be initial initials de du l des van del
        completo complet y et i und en kind kindes";
    INSTRUCTION = "required optional print known badge";
    /// What a form puts round a heading.
    QUESTION = "what which is are your please enter in does do like their they he she will";
    /// What a heading that takes a yes or a no puts round a role.
    ASKING = "you a an flag";
    CABIN = "cabin cabins bunk bunks group groups tent grupo groupe gruppe groep gruppo grupa
        grupp cabana cabane hutte zelt ryhma группа отряд";
    TEAM = "team unit lodge dorm house troop squad division room patrol den homeroom class hut
        cottage chalet bunkhouse equipe equipo";
    GROUP_FILLER = "number no nr assignment assignments assigned camp week wk home";
    ROLE = "role type position status category registration enrollment enrolment rolle rol statut
        estado";
    NOTES = "note notes comment comments remark remarks reminder reminders nb ps thanks regards
        sincerely";
    AGE = "age ages aged grade gr alter edad leeftijd wiek";

    PARTICULAR = "id dob birth birthday birthdate born";
    /// Headings of columns that hold no part of a child's name.
    OTHER = "id no number dob birth birthday birthdate born date time timestamp gender sex
        pronouns phone mobile cell tel telephone email mail address street city town state zip
        postcode country school teacher section allergy allergies medical medication medications
        health diet dietary food meal shirt tshirt size paid fee balance payment bus transport
        pickup swim swimming level activity activities elective sport session week year contact
        emergency kin carer caregiver collected picked billing payer occupation job discount
        relationship doctor buddy friend sibling siblings request middle consent photo color
        colour favorite favourite language hometown score points bed arrival departure program
        your";
    /// Words of headings that, by themselves, are more often first names.
    GIVEN_NAME_TOO = "christian son nick scout";
    /// Headings that are also surnames.
    SURNAME_TOO = "child childs player kid kinder son scout house lodge room troop bunk last first
        given christian nick nome cook nurse coach leader parent guardian staff";

    // People who are not campers.

    STAFF = "staff counselor counselors counsellor counsellors councelor councilor leader leaders
        director directors volunteer volunteers nurse nurses coach coaches instructor instructors
        lifeguard lifeguards chaperone chaperones cit cits jc lit adult adults helper helpers
        teachers cook supervisor coordinator employee betreuer moniteur moniteurs animateur
        animateurs monitor monitores leiding begeleider";
    /// These mark an adult even where they stand beside a name with nothing between.
    SURELY_STAFF = "counselor counsellor councelor lifeguard chaperone volunteer";
    /// Headings that have one name under them.
    ONE_ADULT = "counselor counsellor leader director nurse coach";
    YOUNG = "junior jr young future little teen";
    ADULTS_TITLE = "mr mrs ms dr coach nurse director";
    FAMILY = "parent parents guardian guardians mother father mom mum dad contacts ouder eltern";
    WAITING = "wait waiting waitlist waitlisted waitinglist standby reserve reserves alternates
        warteliste wachtlijst attente espera";
    CANCELLED = "cancelled canceled cancel cancellation cancellations cancelation cancelations cxl
        withdrawn withdrew withdrawal withdrawals dropped refunded declined rejected denied
        inactive removed deleted noshow abgesagt storniert annule cancelado geannuleerd afgemeld";
    /// The same, under a heading such as "Status".
    GONE = "left transferred departed drop void";
    ATTENDING = "attending coming enrolled active camper";
    DENIED = "coming attending attend enrolled registered returning";
    DENIAL =   "no not did will is";
    ENROLLED = "enrolled confirmed registered attending coming active accepted approved paid
        complete completed returning new ok";
    /// What may stand with those words without changing them.
    ROLE_FILLER = "list listed lists members member on the our camp cabin junior jr senior sr head
        lead assistant asst in training and out off of de d liste lista emergency only names name
        group team unit kitchen support program week duty for a this still";

    // Titles and counts.

    /// Words that mark a title, and that no child is called.
    TITLE = "roster rosters cabin cabins campers printed total totals subtotal exported export
        generated updated children names attendance assignments confidential continued revised
        arrivals";
    /// Words that could be a name, and so mark a title only along with another sign.
    PERHAPS_TITLE = "list week session report count sheet camp camper summer name class group
        page";
    COUNT = "total totals subtotal count headcount average girls boys male males female females
        possible capacity number totaal gesamt summe";
    TOTAL = "total totals subtotal";
    GIRLS_OR_BOYS = "girls boys";
    COUNT_FILLER = "grand points of in all head age and cabin cabins per";
    CALENDAR = "january february march april may june july august september october november
        december jun jul aug monday tuesday wednesday thursday friday saturday sunday to";
    SHORT_MONTH = "jan feb mar apr may jun jul aug sep oct nov dec";
    /// In lower case, these make a sentence of a line.
    SENTENCE = "please the is are will for with at bring by from must not this these all has have
        needs takes your our here thanks see";
    /// Names of sheets that say nothing of a cabin.
    PLAIN_SHEET = "sheet list lists roster data all master main export report table form responses
        copy final old new draft week wk session summer everyone tabelle feuil hoja blad";
    OTHER_SHEET = "cover readme instructions info summary totals counts schedule menu settings
        lookup lookups key packing medical health allergies medications bus buses transport
        payments fees activities";

    // What is written beside a name.

    YEARS = "y o yo yr yrs year years old ans anos jahre jaar st nd rd th m f";
    /// Words of health that are nobody's name.
    HEALTH = "allergy allergies allergic peanut peanuts asthma asthmatic epipen inhaler diabetes
        diabetic insulin gluten dairy lactose celiac coeliac medication medications meds medical
        vegan vegetarian adhd autism autistic epilepsy epileptic seizure seizures anxiety migraine
        migraines eczema dyslexia dyslexic anaphylaxis penicillin shellfish bedwetting sleepwalks
        sleepwalker wheelchair homesick";
    /// Words that make a remark of what is set apart from a name.
    REMARK = "nut nuts bee bees sting stings egg eggs milk soy wheat sesame latex epi pen type add
        asd ocd gf df iep kosher halal glasses deaf hearing severe no needs has takes late early
        paid unpaid owes new returning shy swimmer non pickup bus arrives arriving leaves leaving
        only twin sister brother sibling boy girl male female mom mum dad mother father parent
        call photo photos custody";
    /// Words that head a list of remarks about the children.
    ALERT = "alert alerts health diet diets dietary photo photos pickup pickups custody emergency
        birthdays restrictions warnings";
    PARTICLE = "de del della da das do dos di du la las le los van von der den ten ter te bin
        binti ibn al el y e";
    SUFFIX = "jr sr ii iii iv";
    YES = "yes y x true 1 ja oui si";
    NO = "no n false 0 nein nee non";

    // Names of cabins and of children.

    /// What cabins are called, and children never are.
    CREATURES = "otters bears foxes wolves eagles hawks owls falcons ravens herons loons beavers
        badgers raccoons chipmunks squirrels rabbits bobcats cougars coyotes lions tigers panthers
        pumas cheetahs leopards jaguars pandas koalas llamas zebras hippos rhinos geckos cobras
        orcas dolphins sharks whales seals turtles frogs ducks penguins robins jays bluejays
        cardinals sparrows ospreys fireflies dragonflies butterflies hornets dragons mustangs cubs
        minnows pines oaks maples cedars birches willows aspens redwoods acorns comets rockets
        explorers pioneers pirates juniors seniors";
    /// What cabins are called, though a child might be.
    NATURE = "otter bear fox wolf eagle hawk owl falcon heron loon beaver badger moose elk deer
        bison lynx trout salmon osprey pine oak maple cedar birch spruce elm fir hemlock redwood
        sequoia sycamore aspen willow juniper red blue green yellow orange purple gold silver
        north south east west lakeside hillside";
    ADJECTIVE = "the red blue green yellow orange purple golden black brown gray grey white little
        big mighty wild sea river polar grizzly timber bald snowy flying junior senior";
    /// Enough to tell a child from a heading in most lists, with those that end like a plural.
    GIVEN_NAME = "aaliyah aaron abby abigail adam agnes ahmed aiden aisha alex alexander ali alice
        amara amelia amir amy ana anders andre andres andrew anna anne anthony aria arjun ava bea
        bella ben benjamin beth bo bob brooks caleb camila carlos carys charles charlie charlotte
        chloe chris claire clara cy dan daniel david dee diego dolores dylan eli elias elijah
        elizabeth ella ellie emily emma eric ethan eva eve evelyn ezra fatima fay felix finn
        frances gabriel george giles gladys grace gus hal hana hannah hans harper harry hayes
        hazel henry hugo ian ida ines iris isaac isabella isla ivan ivy jack jacob jake james jan
        jane jens jo joe john jose joseph josh juan jules julia kai kate katherine kim lars laura
        layla leah lena leo levi liam lily lina logan lola louis luca lucas lucy luis luke luna
        mads maria marie mark mary mason mateo matilda mats matthew max maya mei mercedes mia
        michael mila miles mohammed moses muhammad myles nathan nia niels nils nina noah nora
        oliver olivia omar oscar owen pat paul pedro peter piers priya rhys robert rosa rose ruby
        ryan sam samuel sara sarah sean sofia sophia sophie theo thomas tilda tom uma wei wes will
        william yara yuki yusuf yves zara zoe";
    /// Nicknames that do not share their start with the name.
    PET_NAME = "bob bobby bill billy liz lizzie libby betty betsy peggy meg molly polly ted teddy
        ned dick jack jim jimmy hank harry chuck kate katie kit sally sadie tony drew sasha pepe
        paco nell nellie tom joe mike jake";
}
