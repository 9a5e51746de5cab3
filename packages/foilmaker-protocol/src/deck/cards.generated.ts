export const CARD_LINES = `To run away, usually taking something along : absquatulate
A rumbling of the stomach : borborygmus
The smell of rain on dry ground : petrichor
The sheath at the end of a shoelace : aglet
The groove between the nose and the upper lip : philtrum
In a direction contrary to the course of the sun : widdershins
To laugh loudly : cachinnate
Of the day before yesterday : nudiustertian
The dot over a small letter i : tittle
An ornamental holder for a hot coffee cup : zarf
A small wooden keg : firkin
The time of day just after sunset : gloaming
A person who stays neutral in politics : mugwump
An ornamental net that holds the hair : snood
A person who meddles in the affairs of others : quidnunc
A metal cap that stops a stick from splitting : ferrule
A hanging fold of loose skin on the neck : dewlap
A dungeon entered only by a trapdoor : oubliette
To argue over trifles : pettifog
The act of sneezing : sternutation
A person in ragged clothes : tatterdemalion
A cheap and showy ornament : gimcrack
A small gift from a merchant to a customer : lagniappe
A sudden gust of cold mountain wind : williwaw`;
